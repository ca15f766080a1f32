#!/bin/sh
# check.sh ARCHIVE   installs from the archive and from a clone, and uses what each has installed.
set -eu

checkout=$PWD
archive=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL
jobs=-j$(getconf _NPROCESSORS_ONLN)

expect() {
    [ "$2" = "$3" ] && return
    printf 'FAILED %s: expected "%s", found "%s"\n' "$1" "$2" "$3" >&2
    exit 1
}

completions() {
    bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _snailfish; echo "${COMPREPLY[*]}"' \
        "$prefix/share/bash-completion/completions/snailfish" snailfish "$@"
}

highlighting() {
    echo 'while contains("x") # remark' >try.sf
    HOME=$scratch/home vim -u NONE -i NONE -es -c 'syntax on' -c 'edit try.sf' \
        -c 'call setline(1, join(map([1, 7, 17, 23], "synIDattr(synID(1, v:val, 1), \"name\")")))' \
        -c 'print | quit!'
}

try_installed() {
    prefix=$1
    examples=$prefix/share/snailfish/examples
    mkdir -p "$scratch/elsewhere"
    cd "$scratch/elsewhere"
    expect solve 4140 "$("$prefix/bin/snailfish" solve --part 1 "$examples/sample.txt")"
    expect example 'part 2: 3993' "$("$prefix/bin/snailfish" "$examples/homework.sf" "$examples/sample.txt" | tail -n 1)"
    expect 'man page warnings' '' "$(groff -man -ww -z "$prefix/share/man/man1/snailfish.1" 2>&1)"
    expect 'man page' 1 "$(groff -man -Tascii -P-cbou "$prefix/share/man/man1/snailfish.1" | grep -c '^ *-e, --eval CODE')"
    expect 'command completion' solve "$(completions sol)"
    expect 'option completion' --part "$(completions solve --pa)"
    expect 'value completion' 'auto always' "$(completions --color = a)"
    expect 'setting completion' depth= "$(completions --set de)"
}

# From the archive, where neither re2c nor git can run. The sources are gone before the trial.
mkdir "$scratch/broken" "$scratch/archive"
for tool in re2c git; do
    printf '#!/bin/sh\nexit 1\n' >"$scratch/broken/$tool"
    chmod +x "$scratch/broken/$tool"
done
tar -x -z -f "$archive" -C "$scratch/archive"
PATH="$scratch/broken:$PATH" make -s "$jobs" -C "$scratch"/archive/* install PREFIX="$scratch/with space" >/dev/null
rm -rf "$scratch/archive"
try_installed "$scratch/with space"

# From a clone, staged as a packager would.
git clone -q "$checkout" "$scratch/clone"
mkdir -p "$scratch/clone/build/web" && echo page >"$scratch/clone/build/web/index.html"
make -s "$jobs" -C "$scratch/clone" install DESTDIR="$scratch/stage" PREFIX=/opt CFLAGS=-O1 LDFLAGS=-s >/dev/null
try_installed "$scratch/stage/opt"
expect 'web page' page "$(cat "$scratch/stage/opt/share/snailfish/index.html")"
HOME=$scratch/home make -s -C "$scratch/clone" install-vim >/dev/null
expect vim 'snailfishKeyword snailfishBuiltin snailfishString snailfishComment' "$(highlighting)"
expect 'vim files' '' "$(diff -r "$scratch/home/.vim" "$scratch/stage/opt/share/vim/vimfiles")"
make -s -C "$scratch/clone" uninstall DESTDIR="$scratch/stage" PREFIX=/opt
expect uninstall '' "$(find "$scratch/stage" -type f)"

echo 'installed and tried, from the archive and from a clone'
