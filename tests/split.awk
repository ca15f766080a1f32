# Splits a transcript or a Markdown page into cases. Each is a pair of files in the directory
# `out`, named by its line: NNNN.sh to run, and NNNN.expected to compare with.
#
#   a .t file, or a ```console block   "$ command", "> more of it", then its output
#   a ```repl block                    "sf> entry", "... more of it", then its output
#   a ```snailfish block               a script, with its output in "#>" comments

function begin_case() {
    end_case()
    script = sprintf("%s/%04d.sh", out, FNR)
    expected = sprintf("%s/%04d.expected", out, FNR)
    printf "" >expected
    print "{" >script
}

function end_case() {
    if (script == "") return
    if (kind == "repl" || kind == "snailfish") print "END_OF_INPUT" >script
    print "} || echo \"[status $?]\"" >script
    close(script)
    close(expected)
    script = ""
}

BEGIN { kind = ARGV[1] ~ /\.t$/ ? "console" : "" }

/^```/ {
    end_case()
    kind = substr($0, 4)
    if (kind == "repl" || kind == "snailfish") {
        begin_case()
        print "snailfish " (kind == "repl" ? "-i" : "-") " <<'END_OF_INPUT'" >script
    }
    next
}

kind == "console" {
    if (/^\$ /) begin_case()
    in_command = /^\$ / || (in_command && /^>( |$)/)
    if (in_command) print substr($0, 3) >script
    else if (/^## /) end_case()
    else if (script != "") print >expected
}

kind == "repl" {
    if (/^(sf[^ >]*|sf \(.*\))> /) print substr($0, index($0, "> ") + 2) >script
    else if (/^\.\.\. ./) print substr($0, 5) >script
    else print >expected
}

kind == "snailfish" {
    print >script
    if (match($0, /#> ?/)) print substr($0, RSTART + RLENGTH) >expected
}

END { end_case() }
