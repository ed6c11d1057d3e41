#include "wordgrid/input/dictionary/entries.h"

namespace wordgrid {
namespace {

// What may be true of a group of lines, as bits. The lines of a group have the same pattern, and the same
// sign after their first word. A tag is one of a few values that come again and again, such as a part of
// speech.
enum Fact : unsigned {
  never = 0,
  always = 1 << 0,
  // The lines are no mere slips in a plain list. That holds if they have a tab, or are more than three and
  // more than 1% of the list, or if under half of the list is bare words.
  no_strays = 1 << 1,
  // Their second words are a few tags, as in `кот мо 1b`.
  tagged = 1 << 2,
  // Most lines with their sign have a note after it, so ABC/M is like cat/SM.
  among_notes = 1 << 3,
  // Most lines that are not bare have text after a space.
  among_definitions = 1 << 4,
  // Most lines are glossed, so a line of nothing but words is a short definition.
  in_glossary = 1 << 5,
  // Most lines have two words, and the header or the user has chosen one.
  in_chosen_column = 1 << 6,
  // A few tags come before varied words, as in `noun,кот`.
  led_by_tags = 1 << 7,
  over_three = 1 << 8,
  over_a_hundredth = 1 << 9,
  over_a_quarter = 1 << 10,
  most_of_a_table = 1 << 11,
  // The header or the user has chosen the column.
  chosen = 1 << 12,
  chosen_by_user = 1 << 13,
};

// A group's lines give their first word if any fact of `taken_if` holds. If not, the list is refused if any
// fact of `refused_if` holds and none of `unless`. Otherwise the lines match nothing. `cures` are the options
// that the refusal may suggest.
struct PatternRule {
  Pattern pattern;
  unsigned taken_if;
  unsigned refused_if = never;
  unsigned unless = never;
  unsigned cures = 0;
  std::string_view complaint = {};
};

// clang-format off
constexpr PatternRule pattern_rules[] = {
    {Pattern::unclosed,     never, always, never,
     take_first, "has a quote that never closes; close it"},
    {Pattern::bare,         always},
    {Pattern::noted,        no_strays, led_by_tags, chosen,
     take_all, "has its word further right than other lines do"},
    {Pattern::glossed,      tagged | among_definitions | in_chosen_column},
    {Pattern::pair,         tagged | among_notes | in_chosen_column, over_a_hundredth, chosen,
     take_all | take_first | take_plain | take_column, "has several words"},
    {Pattern::phrase,       tagged | in_glossary | in_chosen_column, over_a_quarter, chosen,
     take_all | take_first | take_plain, "has several words"},
    {Pattern::noted_phrase, tagged | in_glossary | in_chosen_column, most_of_a_table, chosen,
     take_column, "has several words in one field"},
    {Pattern::misplaced,    never, over_three | most_of_a_table, chosen_by_user,
     take_all, "is a bare word, but other rows have their word further right"},
    {Pattern::numbered,     never, over_a_hundredth, chosen_by_user,
     take_first, "has its word further right than other lines do"},
    {Pattern::keyless,      never, over_a_hundredth, never,
     0, "lacks the key that the other records have their word under"},
    {Pattern::wordless,     never, over_a_quarter, chosen_by_user,
     take_first | take_plain | take_column, "has no word where one is expected"}};
// clang-format on
static_assert(std::size(pattern_rules) == pattern_count);

Fault note_on_left_out(size_t lines, std::string_view first, const EntrySource& source) {
  const bool is_first_word = !source.is_literal && (source.column == 0 || is_figure(first.substr(0, 1)));
  return Fault(
      first, common::counted(lines, source.is_literal ? "row" : "line"),
      lines == 1 ? " matches nothing: " : " match nothing, of which the first is ", quoted_row(first),
      is_first_word && !first_word_in(first).empty() ? " (--words-form first takes each line's first word)"
                                                     : "");
}

}  // namespace

void Entries::add(const Entry& entry, std::string_view row) {
  const size_t group = group_of(entry.pattern, entry.sign);
  ++groups_[group].count;
  ++total_;
  if (groups_[group].first_row.empty()) groups_[group].first_row = row;
  if (!entry.second.empty()) second_words_[static_cast<size_t>(entry.sign)].add(entry.second);
  if (entry.word.empty()) return;
  if (entry.pattern != Pattern::bare) first_words_[static_cast<size_t>(entry.sign)].add(entry.word);
  words_.add(entry.word);
  groups_of_words_.push_back(static_cast<uint8_t>(group));
}

size_t Entries::count(Pattern pattern) const {
  size_t sum = 0;
  for (const Sign sign : all_signs) sum += count(pattern, sign);
  return sum;
}

bool Entries::may_follow_figures_or_tags() const {
  return is_over_a_quarter(count(Pattern::wordless) + count(Pattern::numbered), total_) ||
         std::ranges::any_of(first_words_, &Variety::are_tags);
}

unsigned Entries::facts_about(Pattern pattern, Sign sign) const {
  const size_t lines = total_;
  const size_t own = count(pattern);
  const size_t bare = count(Pattern::bare);
  const size_t strays = is_half_or_more(bare, lines) ? most_strays_among(lines) : 0;
  const Variety& second_words = second_words_[static_cast<size_t>(sign)];
  const bool are_led_by_tags =
      (sign == Sign::tab || sign == Sign::delimiter) && second_words.count() > most_strays_among(lines) &&
      first_words_[static_cast<size_t>(sign)].are_tags() && !second_words.are_tags() && !source_.is_table;
  // A tab or a table's delimiter is never typed by a slip, as a space or a slash may be.
  const bool is_deliberate = sign == Sign::tab || sign == Sign::column;
  const size_t other_notes =
      count(Pattern::noted) - count(Pattern::noted, Sign::tab) - count(Pattern::noted, Sign::column);
  // A table's field has nothing to tell `ace of cups` from a word with a tag, but the other fields.
  const bool may_be_phrases = source_.is_table && sign == Sign::space;
  const bool lie_among_phrases = may_be_phrases && count(Pattern::noted_phrase) > other_notes;
  const bool are_notes_meant =
      !are_led_by_tags && !lie_among_phrases && (is_deliberate || other_notes > strays);
  const size_t definitions = count(Pattern::glossed) + count(Pattern::noted, Sign::space);
  const bool most_have_two_words = is_over_half(second_words.count(), lines);
  const bool has_many_phrases = sign == Sign::space && is_over_a_quarter(count(Pattern::phrase), lines);
  const bool some_lack_tags =
      may_be_phrases && lines - second_words.count() > std::min(most_strays_among(lines), a_tenth_of(lines));

  const std::pair<Fact, bool> facts[] = {
      {always, true},
      {no_strays, are_notes_meant},
      {tagged, second_words.are_tags() && !some_lack_tags && (most_have_two_words || has_many_phrases)},
      {among_notes,
       are_notes_meant && count(Pattern::noted, sign) + count(Pattern::bare, sign) > count(pattern, sign)},
      {among_definitions, is_over_half(definitions, lines - bare) && definitions > strays},
      {in_glossary, is_over_half(count(Pattern::glossed), lines) && !has_many_phrases},
      {in_chosen_column, source_.is_chosen && !source_.is_table && most_have_two_words},
      {led_by_tags, are_led_by_tags},
      {over_three, own > a_few},
      {over_a_hundredth, is_deliberate || own > most_strays_among(lines) || is_over_half(own, lines)},
      {over_a_quarter, is_over_a_quarter(own, lines) && own > strays},
      {most_of_a_table, source_.is_table && is_over_half(own, lines)},
      {chosen, source_.is_chosen},
      {chosen_by_user, source_.is_chosen_by_user}};
  unsigned bits = 0;
  for (const auto& [fact, holds] : facts) bits |= holds ? fact : never;
  return bits;
}

PlainList Entries::take_list(const Names& keys) {
  std::array<bool, groups> is_left_out{};
  Group left_out;
  for (const PatternRule& rule : pattern_rules) {
    for (const Sign sign : all_signs) {
      const auto [lines, row] = groups_[group_of(rule.pattern, sign)];
      if (lines == 0) continue;
      const unsigned facts = facts_about(rule.pattern, sign);
      if ((facts & rule.taken_if) != 0) continue;
      if ((facts & rule.refused_if) != 0 && (facts & rule.unless) == 0) {
        const unsigned cures = source_.is_literal ? take_all | (rule.cures & take_column) : rule.cures;
        throw CurableFault(Fault(row, quoted_row(row), " ", rule.complaint), cures, total_, keys);
      }
      is_left_out[group_of(rule.pattern, sign)] = true;
      if (left_out.count == 0 || row.data() < left_out.first_row.data()) left_out.first_row = row;
      left_out.count += lines;
    }
  }
  PlainList list = {left_out.count == 0 ? words_.take_text() : words_without(is_left_out)};
  if (source_.is_table || source_.column > 0) {
    list.form = common::concat(source_.is_table ? "a table" : "spaced lines",
                               ": the words are taken from column ", source_.column + 1);
  } else if (count(Pattern::bare) + left_out.count < total_) {
    list.form = "words with notes: each line's first word is taken";
  }
  if (left_out.count > 0) list.notes.push_back(note_on_left_out(left_out.count, left_out.first_row, source_));
  return list;
}

common::PaddedText Entries::words_without(const std::array<bool, groups>& is_left_out) {
  const common::PaddedText all = words_.take_text();
  WordList kept(all.size());
  LineReader words(all.text());
  for (const uint8_t group : groups_of_words_) {
    common::throw_if_stopped();
    if (const std::string_view word = words.take_line(); !is_left_out[group]) kept.add(word);
  }
  return kept.take_text();
}

}  // namespace wordgrid
