#!/bin/sh
# Fails on an include that points up the layers, at the core's kernel from outside, or from the web
# page into the library past snailfish.h.
set -eu

find src grammar -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.re' \) \
    -exec grep -Hn '#include "' {} + | awk -F '[/:"]' '
    BEGIN {
        # Layers that stand side by side share a rank, and may not include each other.
        count = split("base core text view mistakes explore debug,course,lang session cli,web", ranks, " ")
        for (i = 1; i <= count; i++) {
            split(ranks[i], layers, ",")
            for (j in layers) rank[layers[j]] = i
        }
    }
    {
        header = $0
        sub(/^[^"]*"/, "", header)
        split(header, parts, "/")
        if ($2 == "snailfish.h") next
        if (header ~ /^snailfish\.h/) parts[1] = "session"
        own = $1 != "grammar" ? $2 : $2 == "language.re" ? "lang" : "text"
        points_up = (parts[1] in rank) && parts[1] != own && rank[parts[1]] >= rank[own]
        is_private = header ~ /^core\/kernel/ && header !~ /packed/ && own != "core"
        goes_round = own == "web" && header !~ /^(web\/|base\/|snailfish\.h)/
        if (!(own in rank) || points_up || is_private || goes_round) {
            print "against the layers: " $0
            failed = 1
        }
    }
    END { exit failed }'
