# shellcheck shell=sh

# prompt_time COMMAND...   prints the median time to a REPL's first prompt, in ms.
prompt_time() {
    : >prompt-times
    while [ "$(wc -l <prompt-times)" -lt 21 ]; do
        TERM=xterm HOME=$PWD first_prompt "$@" >>prompt-times || return
    done
    sort -n prompt-times | sed -n 11p
}

# prompt_beside LABEL COMMAND
prompt_beside() {
    command -v "$2" >/dev/null || return 0
    theirs=$(prompt_time "$2")
    printf '  %-54s %10.2f ms %16.1f times ours\n' "$1" "$theirs" "$(awk "BEGIN { print $theirs / $ours }")"
}

ours=$(prompt_time snailfish)
printf '%-56s %10.2f ms\n' 'first prompt' "$ours"
prompt_beside lua lua
# The interpreter itself, since `python3` may be a version manager's slow script.
prompt_beside python3 "$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null || true)"

mkdir -p snailfish
awk 'BEGIN { for (i = 0; i < 10000; i++) print "mag(a + [[1,2]," i "])" }' >snailfish/history
printf '%-56s %10.2f ms\n' 'first prompt, with a full history' "$(prompt_time snailfish)"
rm -r snailfish

for count in 10000 100000; do
    printf ':load %s\n:save! saved.sf\n' "$(homework $count)" >entries
    input=entries row ":save of a homework of $count lines" snailfish -i
    row "running that script" snailfish saved.sf
    awk -v count=$count 'BEGIN { for (i = 0; i < count; i++) print "[1,2] + [[3,4],5]" }' >entries
    input=entries row "$count entries" snailfish -i
    awk -v count=$count 'BEGIN { print "len({"; for (i = 0; i < count; i++) print "[1,2],"; print "})" }' >entries
    input=entries row "one entry of $count lines" snailfish -i
done
