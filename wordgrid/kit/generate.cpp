// `wordgrid generate`: a random grid.
#include <algorithm>
#include <map>

#include "common/cli/console.h"
#include "common/random.h"
#include "common/utf8.h"
#include "wordgrid/input/dictionary_reader.h"
#include "wordgrid/input/grid_parser.h"
#include "wordgrid/kit/commands.h"
#include "wordgrid/options.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

using Frequencies = std::map<char16_t, uint32_t>;

Frequencies russian_letters() {
  Frequencies frequencies;
  for (char16_t letter = u'А'; const uint32_t frequency : russian_frequencies) {
    frequencies[letter++] = frequency;
  }
  return frequencies;
}

Frequencies count_letters(const common::Arguments& arguments) {
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const common::InputFile file(words_path(arguments));
  DictionaryReader reader(file, common::text_of(file, code_page));
  Frequencies frequencies;
  for_each_entry(reader, [&frequencies](std::string_view entry) {
    for (const char16_t capital : capitals_of(entry)) ++frequencies[capital];
  });
  if (frequencies.empty()) throw common::Failure(common::exit_bad_input, file.name(), ": no words in it");
  reader.warn_if_unusable();
  return frequencies;
}

std::string random_grid(size_t size, const Frequencies& frequencies, uint64_t seed) {
  std::u16string letters;
  std::vector<uint32_t> running_totals;
  for (const auto& [letter, frequency] : frequencies) {
    letters += letter;
    running_totals.push_back(frequency + (running_totals.empty() ? 0 : running_totals.back()));
  }
  common::Random random(seed);
  std::string text = common::concat(size, "\n");
  for (size_t cell = 1; cell <= size * size; ++cell) {
    const auto drawn = std::ranges::upper_bound(running_totals, random.below(running_totals.back()));
    common::append_utf8(text, letters[static_cast<size_t>(drawn - running_totals.begin())]);
    if (cell % size == 0) text += '\n';
  }
  return text;
}

int generate(const common::Arguments& arguments) {
  arguments.require("--size");
  const size_t size = *arguments.size("--size", 1, longest_side);
  const uint64_t seed = common::seed_from(arguments);
  const Frequencies frequencies = arguments.has("--words") ? count_letters(arguments) : russian_letters();
  if (!arguments.has("--seed")) common::report(common::concat("seed ", seed));
  common::print(random_grid(size, frequencies, seed));
  return common::exit_done;
}

}  // namespace

common::Command generate_command() {
  return {
      .name = "generate",
      .summary = "Prints a random grid.",
      .options = {{"--size", "N", "the number of rows and of columns"},
                  common::seed_option,
                  {"--words", "FILE", "take letter frequencies from this dictionary, not from Russian", "-w"},
                  common::encoding_option.option()},
      .example = "wordgrid generate --size 20 --seed 7 > input.txt",
      .run = generate};
}

}  // namespace wordgrid
