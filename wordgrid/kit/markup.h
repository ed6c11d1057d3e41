// Users' text inside HTML or XML.
#pragma once

#include <string>

#include "common/messages.h"
#include "common/utf8.h"

namespace wordgrid {

// Safe in an element and in a quoted attribute. With `ascii`, it is also right whatever encoding the page
// declares.
inline std::string markup_text(std::string_view text, bool ascii = false) {
  const std::string shown = common::printable(text);
  std::string safe;
  for (std::string_view rest = shown; !rest.empty();) {
    const char32_t code = common::take_character(rest);
    if (code == '<' || code == '>' || code == '&' || code == '"') {
      safe += code == '<' ? "&lt;" : code == '>' ? "&gt;" : code == '&' ? "&amp;" : "&quot;";
    } else if (code == 0xFFFE || code == 0xFFFF) {
      safe += "&#65533;";
    } else if (ascii && code >= 128) {
      safe += common::concat("&#", uint32_t{code}, ";");
    } else {
      common::append_utf8(safe, code);
    }
  }
  return safe;
}

}  // namespace wordgrid
