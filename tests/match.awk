# match.awk EXPECTED ACTUAL   succeeds if the two files agree.
# In EXPECTED, a line "..." stands for any number of lines. Blank lines at the end do not count.

function agree(e, a) {
    for (; e <= expected_count; e++) {
        if (expected[e] == "...") {
            for (; a <= actual_count + 1; a++)
                if (agree(e + 1, a)) return 1
            return 0
        }
        if (a > actual_count || expected[e] != actual[a++]) return 0
    }
    return a > actual_count
}

# Appending "" makes the comparison one of text, even for lines that look like numbers.
FILENAME == ARGV[1] { expected[FNR] = $0 ""; if ($0 != "") expected_count = FNR; next }
{ actual[FNR] = $0 ""; if ($0 != "") actual_count = FNR }
END { exit !agree(1, 1) }
