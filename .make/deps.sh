#!/bin/sh
# deps.sh install        installs whichever of re2c, Readline and cmocka is missing
# deps.sh require NAME   fails, and says what to do, if that one is missing
#
# CC and FLAGS say how to compile a test program.
set -eu

links() {
    probe=$(mktemp)
    status=0
    # shellcheck disable=SC2086 # CC and FLAGS are lists of words
    printf '#include <%s>\n' stdarg.h stddef.h stdint.h setjmp.h stdio.h "$1" |
        { cat && echo "int main(void) { return !&$2; }"; } |
        $CC $FLAGS -x c - -o "$probe" "$3" 2>/dev/null || status=1
    rm -f "$probe"
    return $status
}

is_present() {
    case $1 in
    re2c) command -v re2c >/dev/null ;;
    readline) links readline/readline.h rl_callback_sigcleanup -lreadline ;;
    cmocka) links cmocka.h _cmocka_run_group_tests -lcmocka ;;
    esac
}

package_name() {
    case $1-$2 in
    apt-get-readline) echo libreadline-dev ;;
    apt-get-cmocka) echo libcmocka-dev ;;
    dnf-readline) echo readline-devel ;;
    dnf-cmocka) echo libcmocka-devel ;;
    *) echo "$2" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_with() {
    manager=$1
    shift
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may still have what is needed.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    brew) brew install "$@" ;;
    *)
        echo "Found none of apt-get, dnf and brew. Please install: $*" >&2
        exit 1
        ;;
    esac
}

manager=none
for candidate in brew dnf apt-get; do
    if command -v $candidate >/dev/null; then manager=$candidate; fi
done

if [ "$1" = require ]; then
    is_present "$2" && exit
    echo "$2 is missing. Run 'make deps', or install the package $(package_name $manager "$2")." >&2
    exit 1
fi

set --
for name in re2c readline cmocka; do
    is_present $name || set -- "$@" "$(package_name $manager $name)"
done
[ $# -eq 0 ] || install_with $manager "$@"
