# Prints every inflected form of a Russian hunspell dictionary: LC_ALL=C awk -f forms.awk ru_RU.aff ru_RU.dic

# A rule's condition as a pattern on bytes, where each letter takes two and so cannot stand in brackets.
# Sets `excluded` to the pattern that a negated class forbids; a condition has one such class at most.
function translate(condition,    start, end, letters, choice, i) {
  excluded = ""
  while ((start = index(condition, "[")) > 0) {
    end = index(condition, "]")
    letters = substr(condition, start + 1, end - start - 1)
    negated = sub(/^\^/, "", letters)
    choice = "(" substr(letters, 1, 2)
    for (i = 3; i < length(letters); i += 2) choice = choice "|" substr(letters, i, 2)
    choice = choice ")"
    if (negated) excluded = choice substr(condition, end + 1)
    condition = substr(condition, 1, start - 1) (negated ? ".." : choice) substr(condition, end + 1)
  }
  return condition "$"
}

NR == FNR && $1 == "SFX" && NF >= 5 {
  rule = $2 SUBSEP (++rules[$2])
  strip[rule] = $3 == "0" ? 0 : length($3)
  suffix[rule] = $4 == "0" ? "" : $4
  required[rule] = translate($5)
  forbidden[rule] = excluded == "" ? "" : translate(excluded)
}

NR != FNR {
  split($0, parts, "/")
  stem = parts[1]
  print stem
  for (f = 1; f <= length(parts[2]); ++f) {
    flag = substr(parts[2], f, 1)
    for (n = 1; n <= rules[flag]; ++n) {
      rule = flag SUBSEP n
      if (stem !~ required[rule] || (forbidden[rule] != "" && stem ~ forbidden[rule])) continue
      print substr(stem, 1, length(stem) - strip[rule]) suffix[rule]
    }
  }
}
