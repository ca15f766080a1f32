#!/bin/sh
# deps.sh install NAME...   installs whichever is missing
# deps.sh require NAME      fails, and says what to do, if it is missing
#
# CC and FLAGS say how to compile a test program.
set -eu

manager=none
for candidate in brew dnf apt-get; do
    if command -v $candidate >/dev/null; then manager=$candidate; fi
done

fail() {
    echo "$1" >&2
    exit 1
}

# links HEADERS FUNCTION LIBRARY
links() {
    probe=$(mktemp)
    status=0
    # shellcheck disable=SC2086 # CC, FLAGS and the headers are lists of words
    printf '#include <%s>\n' stdarg.h stddef.h stdint.h stdio.h $1 |
        { cat && echo "int main(void) { return !&$2; }"; } |
        $CC $FLAGS -x c - -o "$probe" "$3" 2>/dev/null || status=1
    rm -f "$probe"
    return $status
}

is_present() {
    case $1 in
    compiler) links stdlib.h exit -lc ;;
    re2c) command -v re2c >/dev/null && [ "$(re2c --vernum)" -ge 20200 ] ;;
    readline) links readline/readline.h rl_callback_sigcleanup -lreadline ;;
    cmocka) links "setjmp.h cmocka.h" _cmocka_run_group_tests -lcmocka ;;
    wasi-libc) links wasi/api.h __wasi_proc_exit -lc ;;
    npm) command -v npm >/dev/null ;;
    esac
}

package_name() {
    case $manager-$1 in
    apt-get-compiler) echo gcc libc6-dev ;;
    *-compiler) echo gcc ;;
    apt-get-readline) echo libreadline-dev ;;
    apt-get-cmocka) echo libcmocka-dev ;;
    dnf-readline) echo readline-devel ;;
    dnf-cmocka) echo libcmocka-devel ;;
    apt-get-wasi-libc) echo clang lld wasi-libc libclang-rt-dev-wasm32 ;;
    dnf-wasi-libc) echo clang lld wasi-libc-devel ;;
    brew-wasi-libc) echo llvm lld wasi-libc wasi-runtimes ;;
    brew-npm) echo node ;;
    *) echo "$1" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else command -v sudo >/dev/null && sudo "$@"; fi
}

install_packages() {
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may still have what is needed.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    brew) brew install "$@" ;;
    none) false ;;
    esac
}

require() {
    is_present "$1" && return
    case $1 in
    compiler) what="A C compiler ($CC)" ;;
    re2c) what='re2c 2.2 or later' ;;
    readline) what='GNU Readline 7.0 or later' ;;
    *) what=$1 ;;
    esac
    fail "$what is missing. $2"
}

install_missing() {
    packages=
    for name; do
        is_present "$name" || packages="$packages $(package_name "$name")"
    done
    [ -n "$packages" ] || return 0
    # shellcheck disable=SC2086 # the packages are a list of words
    install_packages $packages || fail "Could not install these packages. Please have them installed:$packages"
    for name; do require "$name" "Installing$packages did not supply it."; done
}

action=$1
shift
if [ "$action" = install ]; then
    install_missing "$@"
else
    case $1 in wasi-libc | npm) target=deps-web ;; *) target=deps ;; esac
    require "$1" "Run 'make $target', or install $(package_name "$1")."
fi
