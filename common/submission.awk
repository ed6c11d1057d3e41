# Prints a program's main job as one C++ file: LC_ALL=C awk -v program=NAME -f common/submission.awk
#
# Starts from NAME/job.h, puts each header of the project in place of its first #include, and then adds the .cpp
# file of every header that has one. To fit a judge's limit on size, comments and layout go and names get shorter.
# Private members and types are simply renamed. Any other name keeps its meaning through a macro, so this script
# need not know which names are the library's.

function read_file(path,    line, status) {
  if (path in seen_files) return
  seen_files[path] = 1
  while ((status = (getline line < path)) > 0) {
    if (line ~ /^#include "/) {
      gsub(/^#include "|".*$/, "", line)
      read_file(line)
    } else if (line ~ /^#/) {
      read_directive(line)
    } else {
      read_code(line)
    }
  }
  close(path)
  if (status < 0 && path ~ /\.h$/) {
    print "submission.awk: cannot read " path > "/dev/stderr"
    exit 1
  }
  if (sub(/\.h$/, ".cpp", path)) sources[++source_count] = path
}

# System headers move to the top, ahead of the macros. One that is conditional comes right after its #if.
function read_directive(line) {
  if (line ~ /^#include/) {
    if (tokens[token_count] ~ /^#if/) line = tokens[token_count] "\n" line "\n#endif"
    if (!(line in seen_headers)) headers = headers line "\n"
    seen_headers[line] = 1
  } else if (line != "#pragma once") {
    tokens[++token_count] = line
  }
}

# A token is a comment, a raw string, a number, a string, a character, a name with any std:: before it, or a run
# of punctuation. None of the project's spans lines.
function read_code(line,    token) {
  while (sub(/^ */, "", line) && line != "" && line !~ /^\/\//) {
    match(line, /^(\/\*[^*]*\*\/|R"\(.*\)"|[0-9][0-9A-Za-z'.]*|[uU]?"([^"\\]|\\.)*"|[uU]?'([^'\\]|\\.)*'|(std::)?[A-Za-z_0-9]+|[-+*&|<>=!:%^]+|\/=|.)/)
    token = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    if (token ~ /^\/\*/) continue
    tokens[++token_count] = token
    if (token ~ /^[A-Za-z_][A-Za-z_0-9:]*$/ && !uses[token]++) names[++name_count] = token
  }
}

function next_short_name(    name) {
  do {
    name = substr(capitals, issued % 25 + 1, 1) (issued < 25 ? "" : substr(letters, int(issued / 25), 1))
    ++issued
  } while (name in uses)
  return name
}

# The most used names get the shortest replacements, as long as there are any.
function shorten_names(    i, count, most, name, is_private) {
  for (i = 1; i <= name_count; ++i) if (uses[names[i]] > most) most = uses[names[i]]
  for (count = most; count > 0; --count) {
    for (i = 1; i <= name_count && issued < 25 * length(letters); ++i) {
      name = names[i]
      if (uses[name] != count) continue
      is_private = name ~ /^[a-z][a-z_0-9]*_$|^[A-Z][a-z]/
      if (count * (length(name) - 2) <= (is_private ? 0 : length("#define Aa " name "\n"))) continue
      short[name] = next_short_name()
      if (!is_private) print "#define " short[name] " " name
    }
  }
}

# A space stays only where two tokens would otherwise read as one.
function needs_space(left, right) {
  if (left ~ /^0x.*[eE]$/ && right ~ /^[-+]/) return 1
  if (left ~ /[A-Za-z0-9_"']$/) return right ~ /^[A-Za-z0-9_"']/
  return left ~ /[-+*&|<>=!:%^\/]$/ && right ~ /^[-+*&|<>=:]/
}

function print_tokens(    i, token, previous, line) {
  for (i = 1; i <= token_count; ++i) {
    token = tokens[i] in short ? short[tokens[i]] : tokens[i]
    if (line != "" && (token ~ /^#/ || previous ~ /^#/ || (length(line) > 200 && previous ~ /^[;{}]$/))) {
      print line
      line = ""
    }
    line = line (line != "" && needs_space(previous, token) ? " " : "") token
    previous = token
  }
  print line
}

BEGIN {
  capitals = "ABCDEFGHJKLMNOPQRSTUVWXYZ"  # <complex.h> takes I.
  letters = "abcdefghijklmnopqrstuvwxyz_" capitals
  read_file(program "/job.h")
  sources[++source_count] = "common/os/posix.cpp"
  for (i = 1; i <= source_count; ++i) read_file(sources[i])
  read_code("int main(int argc, char** argv) { return common::run_program(argc, argv, " program "::job()); }")
  print "// " program ", generated from its sources by `make submission`. Build: g++ -std=c++20 -O2 " program ".cpp"
  printf "#define NDEBUG\n%s", headers
  shorten_names()
  print_tokens()
}
