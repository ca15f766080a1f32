// What the language and the homework reader have in common.
//
// Both scan a slice of bytes from `cursor` to `limit`, with no terminator after it. Comments
// and strings are matched as bytes, so that text in any encoding passes through them.

re2c:flags:input = custom;
re2c:api:style = free-form;
re2c:eof = 0;
re2c:yyfill:enable = 0;
re2c:define:YYCTYPE = "unsigned char";
re2c:define:YYPEEK = "(cursor < limit ? (unsigned char)*cursor : 0)";
re2c:define:YYSKIP = "cursor++;";
re2c:define:YYBACKUP = "marker = cursor;";
re2c:define:YYRESTORE = "cursor = marker;";
re2c:define:YYLESSTHAN = "cursor >= limit";

// Text copied from a web page has no-break spaces, and files joined end to end have
// byte-order marks in the middle.
blank = [ \t\f\v] | "\xC2\xA0" | "\xEF\xBB\xBF";
newline = "\r\n" | [\r\n];
comment = "#" [^\r\n]*;
integer = [0-9]+;

// An error marks the whole of a UTF-8 character.
multibyte = [\xC2-\xF4] [\x80-\xBF]{1,3};
