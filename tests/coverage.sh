#!/bin/sh
# coverage.sh BUILD   prints the line coverage of src/ after a run of the tests, and fails below 90%.
set -eu

# A header's lines appear once for each file that includes it, and count if any of those ran them.
find "$1/src" -name '*.gcno' -exec gcov --stdout {} + 2>/dev/null | awk -F : '
    $3 == "Source" { file = $4; next }
    file !~ /^src\// || $2 + 0 == 0 || $1 ~ /-$/ { next }
    {
        line = file ":" $2 + 0
        if (!(line in has_run)) { has_run[line] = 0; lines[file]++; all_lines++ }
        if ($1 !~ /[#=]$/ && !has_run[line]) { has_run[line] = 1; run[file]++; all_run++ }
    }
    END {
        for (file in lines)
            if (run[file] < lines[file])
                printf "%5.1f%% of %4d lines  %s\n", 100 * run[file] / lines[file], lines[file], file | "sort -rn"
        close("sort -rn")
        printf "%5.1f%% of %d lines in src/\n", 100 * all_run / all_lines, all_lines
        exit all_run < 0.9 * all_lines
    }'
