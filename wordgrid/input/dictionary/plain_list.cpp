#include "wordgrid/input/dictionary/plain_list.h"

#include "wordgrid/input/dictionary/encoding.h"
#include "wordgrid/input/dictionary/entries.h"
#include "wordgrid/input/dictionary/line_forms.h"
#include "wordgrid/input/dictionary/whole_forms.h"

namespace wordgrid {
namespace {

// A list that has been streamed in part is made of lines, whatever the rest looks like.
bool is_all_free_text(const SetAside& lines, const DictionaryOptions& options) {
  return lines.bare_lines == 0 && is_free_text(lines.text.text(), options);
}

PlainList words_in_form(const SetAside& lines, const DictionaryOptions& options) {
  const std::string_view text = lines.text.text();
  if (options.form == WordsForm::all) return all_words_of(text);
  if (is_all_free_text(lines, options)) return words_of_literal(text, options);
  return words_of_lines(lines, options);
}

Variety bare_words_in(std::string_view text) {
  Variety words;
  for_each_spelling(text, [&words](std::string_view line) {
    common::throw_if_stopped();
    if (is_bare_word(line)) words.add(line);
  });
  return words;
}

// Whether the options give words for three rows in four, and no mere tags. `plain` is meant to drop lines, so
// it need only keep half. `bare` of the rows are bare words.
bool gives_words(const SetAside& lines, const DictionaryOptions& options, size_t rows, size_t bare) try {
  if (options.form == WordsForm::plain) return is_half_or_more(bare, rows);
  const Variety words = bare_words_in(words_in_form(lines, options).words.text());
  const size_t streamed = options.column.empty() || options.column == "1" ? lines.bare_lines : 0;
  const size_t lost = rows - std::min(rows, words.count() + streamed);
  return !is_over_a_quarter(lost, rows) && (bare > a_few || !words.are_tags());
} catch (const Fault&) {
  return false;
}

// Such as "; --words-form all takes every word; --column 2 takes that column".
std::string advice_for(const CurableFault& fault, const SetAside& lines, const DictionaryOptions& given) {
  constexpr std::tuple<Cure, WordsForm, std::string_view> forms[] = {
      {take_all, WordsForm::all, "; --words-form all takes every word"},
      {take_first, WordsForm::first, "; --words-form first takes each line's first word"},
      {take_plain, WordsForm::plain, "; --words-form plain takes only the lines that are one word"},
      {take_json, WordsForm::json, "; --words-form json takes the keys"}};
  const size_t bare = lines.bare_lines + bare_words_in(lines.text.text()).count();
  std::string advice;
  for (const auto& [cure, form, text] : forms) {
    const DictionaryOptions options = {.form = form, .column = cure == take_json ? given.column : ""};
    if ((fault.cures & cure) != 0 && gives_words(lines, options, fault.rows, bare)) advice += text;
  }
  const Names numbers = {"1", "2", "3", "4", "5", "6"};
  Names names = fault.keys.empty() ? numbers : fault.keys;
  names.resize((fault.cures & take_column) != 0 ? numbers.size() : 0);
  std::string columns;
  for (const std::string& name : names) {
    if (name.empty() || !gives_words(lines, {.column = name}, fault.rows, bare)) continue;
    const bool needs_quotes = !fault.keys.empty() && capitals_of(name).empty();
    columns += common::concat(columns.empty() ? "; " : " or ", "--column ",
                              needs_quotes ? common::excerpt(name) : name);
  }
  // If only the first column has words, --column is not worth suggesting.
  if (!columns.empty() && (advice.empty() || columns != "; --column 1")) {
    advice += columns + (fault.keys.empty() ? " takes that column" : " takes what is under that key");
  }
  // If most rows are phrases, no cure gives a word for each. A column that gives some is the cure then.
  if (!advice.empty() || fault.rows <= 1) return advice;
  return advice_for({fault, fault.cures & take_column, 1, fault.keys}, lines, given);
}

}  // namespace

bool is_free_text(std::string_view start, const DictionaryOptions& options) {
  return options.form == WordsForm::all || options.form == WordsForm::json ||
         (options.form == WordsForm::guessed && looks_like_literal(start));
}

PlainList plain_list_of(const SetAside& lines, const DictionaryOptions& options,
                        const common::CodePage* code_page) try {
  const std::string_view text = lines.text.text();
  const bool is_free = is_all_free_text(lines, options);
  const Fields damaged = damaged_lines_in(lines.text.view(), !is_free, code_page);
  const std::string_view encoding = code_page != nullptr ? code_page->name : "UTF-8";
  if (damaged.size() > a_few) {
    throw Fault(damaged[0], common::excerpt(damaged[0], 20), " and more is not in ", encoding,
                "; save the whole file as UTF-8");
  }
  PlainList list = options.form == WordsForm::plain ? PlainList() : words_in_form(lines, options);
  // An escape can name a letter that the file's encoding, and so the answer's, does not have.
  if (is_free && code_page != nullptr && !code_page->can_encode(list.words.text())) {
    throw Fault(text, "it is not UTF-8, but has escapes for letters beyond ", encoding, "; save it as UTF-8");
  }
  for (const std::string_view line : damaged) {
    list.notes.emplace_back(line, common::excerpt(line, 20), " is not in ", encoding,
                            ", and may match nothing");
  }
  return list;
} catch (const CurableFault& fault) {
  throw Fault(fault.at, fault.what(), advice_for(fault, lines, options));
}

}  // namespace wordgrid
