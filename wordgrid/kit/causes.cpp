#include "wordgrid/kit/causes.h"

#include "wordgrid/puzzle/written_grid.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

using common::concat;
using common::excerpt;

// ---- The dictionary

constexpr char32_t byte_order_mark = 0xFEFF;

bool is_space(char32_t code) { return common::is_blank(code) && code != byte_order_mark; }
bool is_separate_accent(char32_t code) { return code >= 0x300 && code < 0x370; }

std::string without(bool (*is_dropped)(char32_t), std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    if (const char32_t code = common::take_character(text); !is_dropped(code)) {
      common::append_utf8(kept, code);
    }
  }
  return kept;
}

std::string with_twins(std::string_view text, std::u16string_view typed, std::u16string_view meant) {
  std::u16string letters = letters_in(text);
  for (char16_t& letter : letters) {
    if (const size_t twin = typed.find(letter); twin < typed.size()) letter = meant[twin];
  }
  return text_of_letters(letters);
}

// The line of the dictionary that a text without spaces was most likely meant to be. Empty if there is none.
std::string likeliest_line(const std::string& text, const Dictionary& dictionary, const Rules& rules) {
  const Folding foldings[] = {{}, {.turkish = true}, {.yo = true, .accents = rules.fold_accents}};
  for (const std::string& form : {text, without(is_separate_accent, text)}) {
    if (letters_in(form).empty()) continue;
    const std::string words[] = {form, text_of_letters(letters_in(form)),
                                 with_twins(form, latin_twins, cyrillic_twins),
                                 with_twins(form, cyrillic_twins, latin_twins)};
    for (const std::string& word : words) {
      if (dictionary.has_spelling(word)) return word;
    }
    for (const Folding folding : foldings) {
      for (const std::string& word : words) {
        if (const std::string_view line = dictionary.spelling_of(word, folding); !line.empty()) {
          return std::string(line);
        }
      }
    }
  }
  return "";
}

// The text with a dot for every other character.
std::u32string places_of_accents(std::string_view text) {
  std::u32string places;
  while (!text.empty()) {
    const char32_t code = common::take_character(text);
    places += is_separate_accent(code) ? code : U'.';
  }
  return places;
}

bool is_capital(char16_t letter) { return letter == capital_of(letter) && letter != u'ı'; }

// Such as "a Latin O" or "Ё for Е". Empty if they are the same but for their case.
std::string difference_of(char16_t typed, char16_t listed) {
  const auto is_i = [](char16_t letter) { return std::u16string_view(u"iIıİ").find(letter) != Word::npos; };
  if (capital_of(typed) == capital_of(listed) || (is_i(typed) && is_i(listed))) return "";
  if (is_latin(typed) != is_latin(listed)) {
    return concat(is_latin(typed) ? "a Latin " : "a Cyrillic ", common::to_utf8(typed));
  }
  return concat(common::to_utf8(typed), " for ", common::to_utf8(listed));
}

// Such as "case and a space". The line is the likeliest one for the spelling.
std::string differences_between(std::string_view spelling, std::string_view line) {
  const std::string text = without(common::is_blank, spelling);
  const std::u16string listed = letters_in(line);
  // An accent that has joined its letter is no difference between the letters.
  std::u16string typed = letters_in(text);
  const std::u16string bare = letters_in(without(is_separate_accent, text));
  for (size_t i = 0; i < std::min(typed.size(), bare.size()); ++i) {
    if (capital_of(typed[i]) != capital_of(listed[i]) && bare[i] != typed[i]) typed[i] = bare[i];
  }
  if (typed.empty()) typed = bare;
  assert(typed.size() == listed.size());

  std::vector<std::string> differences;
  const auto add = [&differences](const std::string& difference) {
    if (!difference.empty() && std::ranges::count(differences, difference) == 0) {
      differences.push_back(difference);
    }
  };
  if (!std::ranges::equal(typed, listed, {}, is_capital, is_capital)) add("case");
  if (without(is_space, spelling) != spelling) add("a space");
  for (size_t i = 0; i < typed.size(); ++i) add(difference_of(typed[i], listed[i]));
  if (places_of_accents(text) != places_of_accents(line)) add("a separate accent");
  std::string all;
  for (const std::string& difference : differences) {
    all += concat(all.empty() ? "" : &difference == &differences.back() ? " and " : ", ", difference);
  }
  return all;
}

// ---- The grid

// Some tenths of a second at most, for each word.
constexpr uint64_t steps_for_a_cause = 30'000'000;
constexpr uint64_t steps_for_a_beginning = 64 * tuning::first_budget;

// Whether the word could be traced if a cell might be used twice. It is false if the budget runs out.
bool has_walk(const Grid& grid, WordView word, const Budget& budget) {
  // By the number of letters spelt, the cells where a walk may take its next step.
  std::vector<std::vector<Cell>> next_cells(word.size() + 1);
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) next_cells[0].push_back(cell);
  std::vector<size_t> tried_at(grid.cells_end(), SIZE_MAX);
  for (size_t spelt = 0; spelt < word.size() && !budget.is_spent(); ++spelt) {
    budget.spend(next_cells[spelt].size());
    for (const Cell cell : std::exchange(next_cells[spelt], {})) {
      if (std::exchange(tried_at[cell], spelt) == spelt) continue;
      const size_t more = letters_spelt(grid, cell, word.substr(spelt));
      if (more == 0) continue;
      if (spelt + more == word.size()) return true;
      for (const Cell step : grid.steps()) {
        if (step != 0) next_cells[spelt + more].push_back(cell + step);
      }
    }
  }
  return false;
}

// In letters. A beginning that ends inside a tile has no path, though a longer one may.
size_t longest_beginning(const Grid& grid, WordView word, Pacer& pacer) {
  const Budget budget(pacer, steps_for_a_cause);
  Tracer tracer(grid, pacer);
  size_t longest = 0;
  const size_t most_at_once = grid.has_tiles() ? longest_tile : 1;
  for (size_t length = 1; length < word.size() && length <= longest + most_at_once && !budget.is_spent();
       ++length) {
    budget.spend(length);
    if (tracer.attempt(word.substr(0, length), steps_for_a_beginning) == Verdict::found) longest = length;
  }
  return longest;
}

}  // namespace

std::string why_not_in_dictionary(std::string_view spelling, const Dictionary& dictionary,
                                  const Rules& rules) {
  const std::string line = likeliest_line(without(common::is_blank, spelling), dictionary, rules);
  if (line.empty()) return "is not in the dictionary";
  const std::string differences = differences_between(spelling, line);
  return concat("differs from the dictionary's ", excerpt(line), differences.empty() ? "" : " in ",
                differences);
}

std::string why_not_counted(std::string_view word, const Dictionary& dictionary, const Rules& rules,
                            bool is_turkish) {
  if (const size_t letters = letters_in(word).size(); letters > 0 && letters < rules.min_length) {
    return concat("it is too short, with fewer than ", rules.min_length, " letters");
  }
  if (!dictionary.spelling_of(word, folding_of(rules, is_turkish)).empty()) return "";
  const std::pair<std::string_view, Folding> cures[] = {
      {"--fold-yo", {.yo = true, .turkish = is_turkish}},
      {"--fold-accents", {.accents = true, .turkish = is_turkish}}};
  for (const auto& [flag, folding] : cures) {
    const std::string_view listed = dictionary.spelling_of(word, folding);
    if (!listed.empty()) {
      return concat("the dictionary has only ", excerpt(listed), "; with ", flag, " it counts");
    }
  }
  return "the dictionary lacks it";
}

std::string why_not_in_grid(std::string_view spelling, const Grid& grid) {
  const std::u16string letters = letters_in(spelling);
  Word word;
  if (!grid.alphabet().spell(spelling, word)) {
    const auto lacking = std::ranges::find(
        letters, no_letter, [&grid](char16_t code) { return grid.alphabet().letter_of(code); });
    if (lacking == letters.end()) return "is not in the grid: it has a sign that is no letter";
    return concat("is not in the grid, which lacks the letter ", excerpt(common::to_utf8(*lacking)));
  }
  Pacer pacer(common::throw_if_stopped);
  if (has_walk(grid, word, {pacer, steps_for_a_cause})) {
    return "is not in the grid: it would use a cell twice";
  }
  const size_t length = longest_beginning(grid, word, pacer);
  if (length == 0) return "is not in the grid";
  return concat("is not in the grid: only ", excerpt(text_of_letters(letters.substr(0, length))),
                " can be traced");
}

}  // namespace wordgrid
