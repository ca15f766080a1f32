#!/bin/sh
# Fails on an include that points up the layers, or at the core's kernel from outside.
set -eu

grep -rn '#include "' src grammar | awk -F '[/:"]' '
    BEGIN {
        count = split("base core text view teach lang app", layers, " ")
        for (i = 1; i <= count; i++) rank[layers[i]] = i
    }
    {
        header = $0
        sub(/^[^"]*"/, "", header)
        split(header, parts, "/")
        own = $1 == "grammar" ? "lang" : $2
        points_up = (parts[1] in rank) && rank[parts[1]] > rank[own]
        is_private = header ~ /^core\/kernel/ && header !~ /packed/ && own != "core"
        if (!(own in rank) || points_up || is_private) {
            print "against the layers: " $0
            failed = 1
        }
    }
    END { exit failed }'
