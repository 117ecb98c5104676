# cmake -DFROM=FILE -DTO=FILE -P: copies a script or style sheet without its indents, and without the comments that
# start a line. What is left reads and runs the same.
file(READ "${FROM}" text)
string(REGEX REPLACE "\n *" "\n" text "\n${text}")
string(REGEX REPLACE "\n//[^\n]*" "" text "${text}")
string(REGEX REPLACE "\n/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "\n" text "${text}")
string(REGEX REPLACE "\n+" "\n" text "${text}")
file(WRITE "${TO}" "${text}")
