# Prints a unit and all that it needs as one C++ file:
#
#   awk -v top=NAME/job.h -v also='FILE...' -v main='EXPRESSION' -f common/expand.awk
#
# Each header of the project takes the place of its first #include. The .cpp file of every header that has one
# follows, then the files in `also`, then a main function that returns `main`. NDEBUG is defined.

function fail(cause) {
  print "expand.awk: " cause > "/dev/stderr"
  exit 1
}

function expand(path,    line, status, has_code, conditions, parts) {
  if (path in seen) return
  seen[path] = 1
  while ((status = (getline line < path)) > 0) {
    if (!has_code && line ~ /^\/\//) {
      opening[path] = opening[path] line "\n"
      continue
    }
    has_code = 1
    conditions += (line ~ /^#if/) - (line ~ /^#endif/)
    if (path == top && head == "") {
      head = opening[path]
      opening[path] = ""
    }
    if (line ~ /^#include "/) {
      split(line, parts, "\"")
      if (conditions > 0 && !(parts[2] in seen)) fail(path ": an #if would hide " parts[2] " from later files")
      expand(parts[2])
    } else if (line ~ /^#include </ && conditions == 0) {
      if (!seen[line]++) includes = includes line "\n"
    } else if (line != "#pragma once") {
      emit(path, line)
    }
  }
  close(path)
  if (status < 0 && path ~ /\.h$/) fail("cannot read " path)
  if (sub(/\.h$/, ".cpp", path)) sources[++source_count] = path
}

# A file's opening comment waits for its code, so that the files which it includes do not come between.
function emit(path, line) {
  if (line == "" || path != previous_path) gap = "\n"
  if (line == "") return
  body[++body_count] = gap opening[path] line
  gap = opening[path] = ""
  previous_path = path
}

BEGIN {
  expand(top)
  for (i = 1; i <= source_count; ++i) expand(sources[i])
  for (i = 1; i <= split(also, others, " "); ++i) expand(others[i])
  emit("main", "int main(" (main ~ /argc/ ? "int argc, char** argv" : "") ") { return " main "; }")
  printf "%s\n#define NDEBUG\n%s", head, includes
  for (i = 1; i <= body_count; ++i) print body[i]
}
