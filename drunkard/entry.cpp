#include "drunkard/entry.h"

#include "common/cli/entry.h"
#include "drunkard/engine/engine.h"
#include "drunkard/input/deal_parser.h"
#include "drunkard/output/answer.h"

namespace drunkard {

int run_entry() {
  return common::answer_input([](common::TextReader& reader, std::string& answers) {
    Engine engine(Rules(), default_max_tricks, common::simd_from_environment());
    DealParser parser(reader, true);
    std::optional<WrittenDeal> written = parser.parse_next();
    if (!written) throw common::Failure(common::exit_bad_input, reader.name(), ": no deal in it");
    for (; written; written = parser.parse_next()) answers += answer_line(engine.play(written->deal)) + "\n";
    return common::exit_done;
  });
}

}  // namespace drunkard
