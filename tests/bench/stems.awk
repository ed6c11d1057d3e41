# Turns the lines of a Russian hunspell dictionary into contest words: capitals from А to Я and nothing else.
# Works on bytes (LC_ALL=C), since not every awk knows UTF-8.

BEGIN {
  small = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
  large = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
  for (i = 1; i < length(large); i += 2) {
    capital[substr(small, i, 2)] = capital[substr(large, i, 2)] = substr(large, i, 2)
  }
}

{
  sub(/\/.*/, "")
  word = ""
  for (i = 1; i <= length($0); i += 2) {
    if (!(substr($0, i, 2) in capital)) next
    word = word capital[substr($0, i, 2)]
  }
  if (word != "") print word
}
