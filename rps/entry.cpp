#include "rps/entry.h"

#include "common/cli/entry.h"
#include "rps/answer.h"

namespace rps {

int run_entry() {
  return common::answer_input([](common::TextReader& reader, std::string& answers) {
    Referee referee;
    TournamentParser parser(reader, referee, common::simd_from_environment());
    if (!parser.parse_next()) throw common::Failure(common::exit_bad_input, reader.name(), ": no game in it");
    common::ExitCode code = common::exit_done;
    do {
      answers += answer_line(parser, referee, reader.name(), common::print_error);
      if (referee.fault()) code = common::exit_bad_input;
    } while (parser.parse_next());
    return code;
  });
}

}  // namespace rps
