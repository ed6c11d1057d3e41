#include "wordgrid/input/dictionary/scan.h"

#include <span>

#include "wordgrid/lanes/bit_lists.h"
#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

// A byte is suspect if one rule lists the high hex digit of the byte before it, and both of its own digits.
// So {any, "0", "9"} would catch a tab, 09, wherever it stands.
struct DigitRule {
  std::string_view high_before;
  std::string_view high;
  std::string_view low;
};

constexpr std::string_view any_hex = "0123456789ABCDEF";
constexpr DigitRule cut_short = {"CD", "01234567CDEF", any_hex};
constexpr DigitRule without_first_byte = {"0123456789AB", "89AB", any_hex};

// The first three rules have all sixteen low digits between them. So together they also catch every byte that
// begins with 1, 3, E or F: controls, digits, : and ; and the first byte of a long character.
constexpr DigitRule not_bare_rules[] = {
    {any_hex, "013EF", "0123456789BCEF"},  // Controls, but for LF and CR.
    {any_hex, "213EF", "012345689ABCF"},   // A space and signs, but for ' - and .
    {any_hex, "5713EF", "BCDEF"},          // Brackets, | and _
    {any_hex, "46", "0"},                  // @ and `
    {any_hex, "C", "012"},                 // A no-break space, and the other signs of Latin-1.
    {"0", "2", any_hex},                   // Any sign at the start of a line.
    cut_short,
    without_first_byte};

// UTF-8 that has been read as 8-bit text shows itself by signs, which begin with C2 or E2.
constexpr DigitRule damage_rules[] = {
    {any_hex, "0", "0"}, {any_hex, "C", "012"}, {any_hex, "EF", any_hex}, cut_short, without_first_byte};

// Adding this to the first rule makes CR suspect too.
constexpr std::string_view return_digit = "D";

constexpr PairRules tables_of(std::span<const DigitRule> rules, std::string_view more_for_first = "") {
  const auto table_of = [rules](std::string_view DigitRule::*digits, std::string_view more) {
    std::array<uint8_t, 32> table{};
    for (size_t i = 0; i < table.size(); ++i) {
      const auto is_in = [i](std::string_view list) { return list.find(any_hex[i % 16]) < list.size(); };
      int bits = is_in(more);
      for (size_t rule = 0; rule < rules.size(); ++rule) bits |= is_in(rules[rule].*digits) << rule;
      table[i] = static_cast<uint8_t>(bits);
    }
    return table;
  };
  PairRules tables = {table_of(&DigitRule::high_before, ""), table_of(&DigitRule::high, ""),
                      table_of(&DigitRule::low, more_for_first)};
  for (size_t byte = 0; byte < 256; ++byte) {
    tables.as_first[byte] = tables.high_before[byte / 16];
    tables.as_second[byte] = tables.high[byte / 16] & tables.low[byte % 16];
  }
  return tables;
}

// Counting CRs would take a third of the time, so a list without them is scanned by rules that stop at one.
template <bool CountsReturns>
Scan scan_by(const PairRules& tables, std::string_view text, size_t start) {
  assert(start > 0 && start <= text.size());
  return with_lanes([text, start, &tables](auto lanes) IN_LANES {
    const PairRules rules = tables;
    Scan scan = {start, 0, 0};
    uint64_t after_return = 0;
    uint64_t after_break = 1;
    const auto count_lines = [&](uint64_t returns, uint64_t breaks) IN_LANES {
      scan.lines += common::count_bits(returns | (breaks & ~(2 * returns + after_return)));
      scan.filled_lines += common::count_bits(breaks & ~(2 * breaks + after_break));
      after_return = returns >> 63;
      after_break = breaks >> 63;
    };
    for (;; scan.place += chunk_size) {
      const char* const chunk = text.data() + scan.place;
      const uint64_t suspects = lanes.pair_bits(chunk, rules);
      const uint64_t returns = CountsReturns ? lanes.equal_bits(chunk, '\r') : 0;
      const uint64_t breaks = returns | lanes.equal_bits(chunk, '\n');
      if (suspects == 0 && scan.place + chunk_size <= text.size()) {
        count_lines(returns, breaks);
        continue;
      }
      const size_t passed = common::lowest_bit(suspects | ~first_bits(text.size() - scan.place));
      count_lines(returns & first_bits(passed), breaks & first_bits(passed));
      scan.place += passed;
      return scan;
    }
  });
}

}  // namespace

Scan pass_bare_lines(common::PaddedView text, size_t start) {
  static constexpr PairRules with_returns = tables_of(not_bare_rules);
  static constexpr PairRules without_returns = tables_of(not_bare_rules, return_digit);
  const std::string_view above = text.text().substr(0, start);
  return above.ends_with('\r') || above.ends_with("\r\n")
             ? scan_by<true>(with_returns, text.text(), start)
             : scan_by<false>(without_returns, text.text(), start);
}

size_t pass_undamaged_text(common::PaddedView text, size_t start) {
  static constexpr PairRules rules = tables_of(damage_rules);
  return scan_by<false>(rules, text.text(), start).place;
}

}  // namespace wordgrid
