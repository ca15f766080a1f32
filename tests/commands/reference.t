## The reference's tables are those of `help`. `describe reference` prints the rows as they should be.
$ describe reference >rows; grep -F -x -v -f "$CHECKOUT/docs/language.md" rows; test -s rows
