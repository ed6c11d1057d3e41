# Prints a unit and all that it needs as one C++ file:
#
#   LC_ALL=C awk -v top=NAME/job.h -v also='FILE...' -v main='EXPRESSION' [-v compact=1] -f common/expand.awk
#
# Each header of the project takes the place of its first #include. The .cpp file of every header that has one
# follows, then the files in `also`, then a main function that returns `main`.
#
# With `compact`, the result is an entry: ASCII, indented by tabs, and without what is under #ifndef CONTEST_ENTRY. It
# has no assertions and no comment but the one that opens each file. Using-directives replace std:: and common::,
# and static_cast<T>(x) becomes T(x).

function expand(path,    line, status, has_code, in_assertion, conditions, left_out) {
  if (path in seen) return
  seen[path] = 1
  while ((status = (getline line < path)) > 0) {
    if (left_out || line == "#ifndef CONTEST_ENTRY" && compact) {
      left_out += (line ~ /^#if/) - (line ~ /^#endif/)
      continue
    }
    if (line ~ /^ *\/\//) {
      if (!has_code && path == top) head = head line "\n"
      else if (!has_code) opening[path] = opening[path] line "\n"
      else if (!compact) emit_from(path, line)
      continue
    }
    has_code = 1
    conditions += (line ~ /^#if/) - (line ~ /^#endif/)
    if (line ~ /^#include "/) {
      split(line, parts, "\"")
      expand(parts[2])
    } else if (line ~ /^#include </ && conditions == 0) {
      if (!seen[line]++ && !(compact && line ~ /cassert/)) includes = includes line "\n"
    } else if (compact && (in_assertion || line ~ /^ *(static_)?assert\(/)) {
      in_assertion = line !~ /;$/
    } else if (line != "#pragma once") {
      emit_from(path, line)
    }
  }
  close(path)
  if (status < 0 && path ~ /\.h$/) fail("cannot read " path)
  if (sub(/\.h$/, ".cpp", path)) sources[++source_count] = path
}

function fail(message) {
  print "expand.awk: " message > "/dev/stderr"
  exit 1
}

# A namespace that would close only to open again stays open. A file's opening comment waits for its code, so that
# the files which it includes do not come between.
function emit_from(path, line,    comment, count, i) {
  if (line == "") return emit(line)
  if (closing != "" && line != "namespace " closing " {") emit("}")
  reopens = line == "namespace " closing " {"
  closing = ""
  if (opening[path] != "") {
    count = split("\n" opening[path], comment, "\n")
    for (i = 1; i < count; ++i) emit(comment[i])
    opening[path] = ""
  }
  if (line ~ /^\}  \/\/ namespace /) closing = substr(line, length("}  // namespace ") + 1)
  else if (!reopens) emit(compact ? bare_code(line) : line)
}

function emit(line) {
  if (line == "" && (previous == "" || (compact && previous ~ /^(\/\/|#|namespace )/))) return
  previous = line
  joins = goes_on && line !~ /^#/
  if (compact) line = with_tabs(escaped(line))
  if (joins && length(body[body_count] line) <= 116) sub(/^\t*/, body[body_count] ~ /\($/ ? "" : " ", line)
  else joins = 0
  if (joins) body[body_count] = body[body_count] line
  else body[++body_count] = compact ? wrapped(line) : line
}

# The size of the comment, literal, name or other character that the text begins with.
function token_size(text) {
  match(text, /^(\/\/.*|\/\*[^*]*\*\/|[0-9][0-9A-Za-z']*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|[a-z_]+(::)?|.)/)
  return RLENGTH
}

function bare_code(line,    code, token) {
  while (match(line, /static_cast<[A-Za-z_0-9]+>/)) {
    line = substr(line, 1, RSTART - 1) substr(line, RSTART + 12, RLENGTH - 13) substr(line, RSTART + RLENGTH)
  }
  sub(/^inline constexpr/, "constexpr", line)
  for (; line != ""; line = substr(line, length(token) + 1)) {
    token = substr(line, 1, token_size(line))
    if (token ~ /^\/[\/*]/) sub(/ +$/, "", code)
    else if (token !~ /^(std|common)::$/ || code ~ /(namespace|using) $/ || line ~ /^std::move/) code = code token
  }
  return code
}

# The sources have no character of four bytes.
function escaped(line,    text, size, code, i) {
  while (match(line, /[^\t -~]/)) {
    code = byte_value[substr(line, RSTART, 1)]
    size = code < 224 ? 2 : 3
    code %= size == 2 ? 32 : 16
    for (i = 1; i < size; ++i) code = 64 * code + byte_value[substr(line, RSTART + i, 1)] % 64
    text = text substr(line, 1, RSTART - 1) sprintf("\\u%04X", code)
    line = substr(line, RSTART + size)
  }
  return text line
}

# A tab for each open brace, and two more for a line that goes on with a statement.
function with_tabs(line,    code, tabs) {
  sub(/^ +/, "", line)
  if (line ~ /^(#|\/\/|$|namespace ([a-z:]+ )?\{$)/ || (line == "}" && depth == 0)) return line
  tabs = depth - (line ~ /^(\}|public:|private:)/) + 2 * goes_on
  code = line
  gsub(/"([^"\\]|\\.)*"|'([^'\\]|\\.)'/, "", code)
  depth += gsub(/\{/, "", code) - gsub(/\}/, "", code)
  goes_on = line !~ /[;{}:]$/ && line !~ /^template/
  return substr("\t\t\t\t\t\t\t\t\t\t\t\t", 1, tabs) line
}

# Escapes make lines long. Such a line breaks at a space, or else between two escapes of a string.
function wrapped(line,    at, size, space) {
  if (length(line) <= 112) return line
  for (at = 1; at + (size = token_size(substr(line, at))) <= 108; at += size) {
    if (substr(line, at, 1) == " ") space = at
  }
  if (space) return substr(line, 1, space - 1) "\n" wrapped("\t\t" substr(line, space + 1))
  if (substr(line, at, 1) != "\"" || !match(substr(line, 1, 108), /^.*\\u/)) fail("cannot break this line: " line)
  at = RLENGTH - 1
  return substr(line, 1, at - 1) "\"\n" wrapped("\t\t\"" substr(line, at))
}

BEGIN {
  for (i = 128; i < 256; ++i) byte_value[sprintf("%c", i)] = i
  expand(top)
  for (i = 1; i <= source_count; ++i) expand(sources[i])
  for (i = 1; i <= split(also, others, " "); ++i) expand(others[i])
  opening["main"] = "\n"
  emit_from("main", "int main(" (main ~ /argc/ ? "int argc, char** argv" : "") ") { return " main "; }")
  if (compact) printf "%s\n%s\nnamespace common {}\nusing namespace common;\nusing namespace std;\n\n", head, includes
  else printf "%s\n#define NDEBUG\n%s\n", head, includes
  for (i = 1; i <= body_count; ++i) print body[i]
}
