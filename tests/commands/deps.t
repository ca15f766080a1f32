## deps.sh on a machine that is made of stand-ins: an old re2c, no compiler, and no sudo.
$ mkdir bin; for tool in mktemp rm cat grep env; do ln -s "$(command -v $tool)" bin; done
> stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"; chmod +x "bin/$1"; }
> stand_in re2c 'echo 020101'; stand_in id 'echo $USER_ID'; stand_in apt-get 'echo apt-get "$1"'
> echo 'PATH=$PWD/bin CC=cc FLAGS= /bin/sh "$CHECKOUT/.make/deps.sh" "$@"' >deps
> sh deps require compiler
A C compiler (cc) is missing. Run 'make deps', or install gcc libc6-dev.
[status 1]
$ USER_ID=1000 sh deps install compiler re2c readline cmocka
Could not install these packages. Please have them installed: gcc libc6-dev re2c libreadline-dev libcmocka-dev
[status 1]
$ USER_ID=0 sh deps install re2c
apt-get update
apt-get install
re2c 2.2 or later is missing. Installing re2c did not supply it.
[status 1]

## A sudo that refuses.
$ printf '#!/bin/sh\nexit 1\n' >bin/sudo; chmod +x bin/sudo; USER_ID=1000 sh deps install re2c
Could not install these packages. Please have them installed: re2c
[status 1]
