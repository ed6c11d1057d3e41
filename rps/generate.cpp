#include "rps/generate.h"

#include "common/cli/buffered_output.h"
#include "common/cli/options.h"
#include "common/random.h"

namespace rps {
namespace {

// Players are numbered from `first`. An odd number splits unevenly, which gives somebody a bye.
void write_bracket(uint64_t first, uint64_t players, common::Random& random, common::BufferedOutput& output) {
  if (players == 1) {
    return output.write(
        common::concat("[\"Player ", first, "\", \"", std::string(1, "RPS"[random.below(3)]), "\"]"));
  }
  const uint64_t half = players - players / 2;
  output.write("[");
  write_bracket(first, half, random, output);
  output.write(players == 2 ? ", " : ",\n");
  write_bracket(first + half, players - half, random, output);
  output.write("]");
}

int generate(const common::Arguments& arguments) {
  arguments.require("--players");
  const uint64_t players = *arguments.number("--players", 1, UINT32_MAX);
  const uint64_t seed = common::seed_from(arguments);
  common::report_picked_seed(arguments, seed);
  common::Random random(seed);
  const common::OutputFile screen("-");
  common::BufferedOutput output(screen);
  write_bracket(1, players, random, output);
  output.write("\n");
  output.flush();
  return common::exit_done;
}

}  // namespace

common::Command generate_command() {
  return {.name = "generate",
          .summary = "Prints a random tournament.",
          .options = {{"--players", "N", "the number of players"}, common::seed_option},
          .example = "rps generate --players 16 --seed 7 > input.txt",
          .run = generate};
}

}  // namespace rps
