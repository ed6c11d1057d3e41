#include "rps/job.h"

#include "common/cli/buffered_output.h"
#include "common/cli/options.h"
#include "common/text/json.h"
#include "rps/bracket_drawing.h"
#include "rps/tournament_parser.h"

namespace rps {
namespace {

using common::concat;

// The line for the tournament that was just parsed. Its fault is also reported.
std::string answer_line(const TournamentParser& parser, const Referee& referee, std::string_view file) {
  if (const std::optional<Fault>& fault = referee.fault()) {
    common::report(concat(file, ":", parser.fault_place(), ": ", fault->name(), ": ", fault->cause));
    return concat(fault->name(), "\n");
  }
  const Player champion = referee.champion();
  if (common::has_bad_bytes(champion.name)) {
    throw common::Failure(common::exit_bad_input, file, ":", parser.start_place(), ": the winner's name ",
                          common::excerpt(champion.name),
                          " has damaged bytes; type it again, and save as UTF-8");
  }
  return concat("[", common::json_string(champion.name), ", \"", champion.strategy, "\"]\n");
}

void show(const BracketDrawing& drawing, bool is_first) {
  if (drawing.is_too_large()) return common::report("warning: this tournament is too large to draw");
  const common::OutputFile screen("-");
  common::BufferedOutput lines(screen);
  if (!is_first) lines.write("\n");
  drawing.draw(common::standard_output_takes_colour(),
               [&lines](std::string_view line) { lines.write(line); });
  lines.flush();
}

int name_winners(const common::Arguments& arguments) {
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const bool draws = arguments.has("--bracket");
  const common::InputFile input(common::input_path(arguments));
  const common::OutputFile output(common::output_path(arguments), {&input});
  common::BufferedOutput answers(output);

  common::ProgressTimer progress;
  uint64_t bytes_read = 0;
  // Answers go out before each read, which may have to wait for a pipe.
  const auto flush_and_read = [&](char* bytes, size_t most) {
    answers.flush();
    if (progress.is_due()) common::show_progress(concat(bytes_read >> 20, " MiB read"));
    const size_t count = input.read(bytes, most);
    bytes_read += count;
    return count;
  };
  common::TextReader reader(input.name(), flush_and_read, code_page, common::report);
  BracketDrawing drawing;
  Referee referee(draws ? &drawing.spectator() : nullptr);
  TournamentParser parser(reader, referee, common::simd_from_environment());

  uint64_t champions = 0;
  uint64_t faults = 0;
  try {
    for (; parser.parse_next(); drawing.clear()) {
      answers.write(answer_line(parser, referee, input.name()));
      ++(referee.fault() ? faults : champions);
      if (draws && !referee.fault()) {
        answers.flush();
        show(drawing, champions == 1);
      }
    }
  } catch (const common::Failure&) {
    answers.flush();
    throw;
  }
  answers.flush();
  if (champions + faults == 0) throw common::Failure(common::exit_bad_input, input.name(), ": no game in it");
  return faults > 0 ? common::exit_bad_input : common::exit_done;
}

}  // namespace

common::Command job() {
  return {
      .name = "rps",
      .summary = "Names the winner of each rock-paper-scissors game or tournament, written as nested lists.",
      .options = {common::input_option,
                  common::output_option,
                  {"--bracket", "", "draw each tournament on standard output"},
                  common::encoding_option.option()},
      .example = R"(echo '[["Armando", "P"], ["Dave", "S"]]' | rps -i - -o -)",
      .run = name_winners};
}

}  // namespace rps
