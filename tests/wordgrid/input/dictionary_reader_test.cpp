#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"
#include "wordgrid/input/dictionary/reader.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

using namespace support;

struct Reading {
  // The words that are all letters.
  Lines words;
  std::string messages;
};

// From a file, which is sampled all over, or else from memory.
Reading read(const std::string& bytes, const DictionaryOptions& options = {}, bool from_file = true) {
  const Folder folder({{"in", bytes}});
  Reading reading;
  const auto warn = [&](std::string_view line) {
    reading.messages.append(line.substr(line.find("in:"))) += '\n';
  };
  DictionaryReader reader = from_file ? DictionaryReader(folder / "in", options, warn)
                                      : DictionaryReader("in", bytes, warn, options);
  for_each_spelling(reader, [&](std::string_view spelling) {
    if (!capitals_of(spelling).empty()) reading.words.emplace_back(spelling);
  });
  reader.warn_if_empty();
  return reading;
}

TEST(DictionaryReader, TakesTheWordsOfEachForm) {
  const std::pair<std::string, std::string> cases[] = {
      {"4\nвол/KL\nдон po:noun\nвол дон/A\nокно/J\tst:окно\n", "hunspell"},
      {"вол 5\nвол дон 4\nдон 3.5\nокно 1,024\n", "spaced lines"},
      {"rank word\n  1. вол\n  2. дон\n 10. окно\n", "spaced lines"},
      {"1 36.5 вол сущ\n2 30.1 дон сущ\n3 2.0 окно сущ\n", "spaced lines"},
      {"вол\tбык, тягловый\nдон\t\"река\nокно\tв стене\n", "column 1"},
      {"вол — бык, тягловый\nдон — река, широкая\nокно — проём, в стене\n", "column 1"},
      {"вол бык (для работы), тягловый\nдон река (на юге), широкая\nокно [сущ] проём, в стене\n",
       "spaced lines"},
      {"# список\nid;word;rank\r\n1;вол;7\r\n2;\"дон\";8\r\n3;окно;9", "column 2"},
      {"Word,Meaning\nвол,\"бык,\nворон,\"\"да\"\"\"\n\"дон\",река\nокно,\n", "column 1"},
      {"\"вол\"\n\"дон\"\n\"окно\"\n", "column 1"},
      {R"([ "вол", "\u0434он", null, "в\nол", "a\"b", "окно" ])", "from a list"},
      {"{\n \"вол\": \"ворон\", \"дон\": {\"ворон\": [1, \"]\"]},\n \"окно\": 1}", "from the keys"}};
  for (const auto& [text, form] : cases) {
    const Reading reading = read(text);
    EXPECT_EQ(reading.words, (Lines{"вол", "дон", "окно"})) << text;
    EXPECT_TRUE(has(reading.messages, form) && has(reading.messages, "--words-form")) << text;
  }
}

TEST(DictionaryReader, APlainListKeepsItsStrayLines) {
  for (const std::string stray : {"вол дон\n", "с/х\n", "вол,дон\n", "вол 5\n", "[вол]\n", "200\n"}) {
    const Reading reading = read(stray + repeated("окно\n", 100) + "с/х\n");
    EXPECT_EQ(reading.words, Lines(100, "окно")) << stray;
    EXPECT_EQ(reading.messages, "") << stray;
  }
}

TEST(DictionaryReader, FindsTheHeaderAndTheColumn) {
  for (
      const std::string text :
      {"id,pos,word\n1,сущ,вол\n2,сущ,дон\n3,сущ,окно\n",
       "pos\tСлово\nсущ\tвол\nсущ\tдон\nсущ\tокно\n",
       "id pos word\n1 сущ вол\n2 сущ дон\n3 сущ окно\n",
       "вол;1 234\nдон;5\nокно;6\n",
       "вол;\nдон;5\nокно;6\n",
       "вол;-\nдон;5\nокно;6\n",
       "1 234;вол\n1 235;дон\n1 236;окно\n",
       ",форма\n0,вол\n1,дон\n2,окно\n",
       "sep=;\nформа;частота\nвол;4\nдон;5\nокно;6\n",
       "Частотный список\nформа;частота\nвол;4\nдон;5\nокно;6\n",
       "Словарь;\n;\nформа;частота\nвол;4\nдон;5\nокно;6\n",
       "Весь список;версия 2\nформа;частота\nвол;4\nдон;5\nокно;6\n",
       "вол,термин\nдон,термин\nокно,термин\n",
       R"([["форма", "частота"], ["вол", 4], ["дон", null], ["окно", 6]])",
       R"({"n": 3, "all": [{"kind": "сущ", "word": "вол"}, {"word": "дон"}, {"word": "окно", "kind": "сущ"}]})",
       "# it's a list\nwords = (\n u'вол', # 'ворон'\n 'дон', None, 'окно')\nprint(words[0])\n",
       "export default [\n{word: 'вол'}, /* {word: 'ворон'}, */ {word: 'дон'}, {word: 'окно'}];",
       R"({"вол": ["а", "б"], "дон": 1, "окно": 2})",
       R"({"words": ["вол", "дон", "окно"], "a": 1, "b": 2, "c": [], "d": 4})",
       R"({"meta": {"ворон": 1, "вол": 2}, "data": ["вол", "дон", "окно"]})",
       R"({"ворон": 1, "list": {"вол": ["бык"], "дон": 1, "окно": 2}})",
       "{\"n\": 1, \"name\": \"вол\"}\n{\"name\": \"дон\"}\n{\"name\": \"окно\"}\n",
       "```json\n[\"вол\", \"дон\", \"окно\"]\n```\n",
       "name,pos\nвол,сущ\nдон,сущ\nокно,сущ\n",
       "name,word\nбык,вол\nрека,дон\nпроём,окно\n",
       "вол;NA\nдон;5\nокно;6\n",
       "вол мо 1b\n1-2/дон м 1a\n2/окно с 1d\n",
       "вол#во`л,вола'%\nдон#до`н,дона'%\nокно#окно`,окна'%\n",
       "вол во+л\nдон до+н\nокно окно+\n",
       "вол\tво\u0301л\nдон\tдо\u0301н\nокно\tокно\u0301\n",
       "сущ вол\nсущ дон\nсущ окно\n",
       "вол сущ\nдон сущ\nокно сущ\n",
       "вол,ox\nдон,Don\nокно,window\n",
       "большой бык,вол\nбольшая река,дон\nпроём в стене,окно\n",
       "[[title]]\nвол\nдон\nокно\n",
       "4\nвол\nдон\nворон/час\nокно\n",
       "5\nвол\nдон\nкм/ч\nс/х\nокно\n"}) {
    EXPECT_EQ(read(text).words, (Lines{"вол", "дон", "окно"})) << text;
  }
}

TEST(DictionaryReader, GivesWayToTheOptions) {
  const std::tuple<std::string, FormName, std::string> cases[] = {
      {"вол м 1a\n2/дон#до`н%\nволга-дон м\nс/х\nд'ор\n# ворон\nокно(ср)\n", FormName::first, ""},
      {"# ворон\nвол, дон;\n\tс/х окно", FormName::all, ""},
      {"вол/А\nдон\nокно\n", FormName::hunspell, ""},
      {"вол\nворон 5\nворон 6\nдон\nворон 7\nворон 8\nворон 9\nокно\n", FormName::plain, ""},
      {"вол,1\nдон\nокно,2\n", FormName::table, ""},
      {"сущ\tвол\nсущ\tдон\nсущ\tокно\n", FormName::guessed, "2"},
      {"сущ вол\nсущ дон\nсущ окно\n", FormName::table, "2"},
      {"вид;Ответ\nсущ;вол\nсущ;дон\nсущ;окно\n", FormName::guessed, "ответ"},
      {"ответ\nвол\nдон\nворон ворон\nокно\n", FormName::guessed, "ответ"},
      {R"({"a": ["вол"], "b": {"ворон": [["дон"]]}, "c": "ворон"} ["окно"])", FormName::all, ""},
      {R"({"a": ["ворон"], "b": ["вол", "дон", "окно"]})", FormName::guessed, "b"},
      {R"([{"a": "ворон", "b": "вол"}, {"b": "дон"}, {"b": "окно"}])", FormName::guessed, "b"},
      {R"({"a": 1, "b": 2, "c": [["ворон", "вол"], ["ворон", "дон"], [1, "окно"]]})", FormName::json, "2"}};
  for (const auto& [text, form, column] : cases) {
    const Reading reading = read(text, {.form = form, .column = column});
    EXPECT_EQ(reading.words, (Lines{"вол", "дон", "окно"})) << text;
    EXPECT_FALSE(has(reading.messages, "note")) << text;
  }
  EXPECT_TRUE(has(failure_of([] { read("вол,1\nдон,2\n", {.column = "3"}); }), "no column \"3\""));
  EXPECT_TRUE(has(failure_of([] { read("[\"вол\"]", {.column = "word"}); }), "no column \"word\""));
  EXPECT_TRUE(has(failure_of([] { read("вол\n", {.form = FormName::json}); }), "no list"));
}

std::string utf16_of(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  while (!text.empty()) {
    const char32_t code = common::take_character(text);
    bytes += {static_cast<char>(code), static_cast<char>(code >> 8)};
  }
  return bytes;
}

// In `each`, W stands for the word and N for its number. The first tenth of the words may be written
// otherwise.
struct Writing {
  std::string head;
  std::string each;
  std::string tail = {};
  std::string early = each;
  FormName form = FormName::guessed;

  std::string of(const Lines& words) const {
    std::string text = head;
    for (size_t i = 0; i < words.size(); ++i) {
      for (const char byte : i < words.size() / 10 ? early : each) {
        text += byte == 'W' ? words[i] : byte == 'N' ? common::concat(i + 1) : std::string(1, byte);
      }
    }
    return text + tail;
  }
};

TEST(DictionaryReader, ARandomListInAnyFormGivesThatList) {
  const Writing writings[] = {{"", "W\n"},
                              {"", "W\r\n", "", "N марта\nN мая\nW\n"},
                              {"9 words\n", "W/KL\n", "", "W\n"},
                              {"", "W N\n"},
                              {"", "N W\r"},
                              {"", "W это такое слово\n"},
                              {"", "N/W м 1a\n"},
                              {"", "сущ\tW\n"},
                              {"", "{\"word\": \"W\"}\n"},
                              {"```\n[", "\"W\",\n", "]\n```"},
                              {"id,pos,word\n", "N,сущ,W\n"},
                              {"sep=;\nМой список;\nформа;частота\n", "\"W\";N\n"},
                              {"", "W\tчто это, значит\n"},
                              {"", "W,\"а\r\nб в,г\"\r\n"},
                              {"[", "\"W\",", "]"},
                              {"{", "\"W\": [N],\n", "}"},
                              {"{\"о\": \"чём\", \"words\": [", "\"W\", ", "], \"n\": 1}"},
                              {"[\n", "[\"W\", N],\n", "]"},
                              {"[", "{\"kind\": \"сущ\", \"word\": \"W\"}, ", "]"},
                              {"const words = [", "'W', ", "];\n"},
                              {"", "N/W м 1a\n", "", "W#W\n", FormName::first},
                              {"", "W, ", "", "W\n", FormName::all}};
  const Lines letters = letters_of("абвгдеёжзиклмнопрстуя");
  common::Random random(1);
  for (const size_t count : {20U, 300U, 12'000U}) {
    for (const Writing& writing : writings) {
      Lines words;
      while (words.size() < count) {
        words.push_back(text_of(random_cells(random, 1, 3 + random.below(8), letters)[0], ""));
      }
      const std::string text = writing.of(words);
      const uint32_t encoding = random.below(3);
      const std::string bytes = encoding == 0   ? text
                                : encoding == 1 ? common::koi8_r.encode(text)
                                                : utf16_of(text);
      const Reading reading = read(bytes, {&common::koi8_r, writing.form}, random.below(4) > 0);
      ASSERT_TRUE(reading.words == words)
          << count << " " << encoding << " " << writing.each << reading.messages;
    }
  }
}

// The phrases fill far more than the start that is read first.
TEST(DictionaryReader, AGuessRestsOnTheWholeFile) {
  const std::string words = repeated("окно\n", 100'000);
  for (const std::string phrase : {"7 марта\n", "вол, дон\n", "вол и дон и ворон\n"}) {
    const Reading reading = read(repeated(phrase, 10'000) + words);
    EXPECT_TRUE(reading.words == lines_of(words)) << phrase;
    EXPECT_EQ(reading.messages, "") << phrase;
  }
  const Folder folder(
      {{"input.txt", "ма\nтр\n"}, {"words.txt", repeated("7 март\n", 10'000) + words + "тарм\n"}});
  EXPECT_EQ(folder.run("cat words.txt | wordgrid -w - -o -").out, "тарм\n");
}

std::string refusal_of(const std::string& bytes) {
  std::string message = failure_of([&] { read(bytes, {}, false); });
  EXPECT_TRUE(failure_of([&] { read(bytes); }).ends_with(message));
  return message;
}

TEST(DictionaryReader, RefusesWhatHasTwoReadingsOrNone) {
  const std::pair<std::string, std::string> cases[] = {
      {"кот, сок, ток\nлес, бор, луг\n", "in:2: \"лес, бор, луг\" has several words"},
      {"кот, сок, новый год, ток, лес, бор", "several words"},
      {"ВОЛ|НА\nВОР|ОН\n", "several words"},
      {"вол дон\nдон вол\nвол да дон\n", "several words"},
      {"1. вол идёт по полю\n2. дол лежит за рекой\n", "several words"},
      {R"([["кот", "сок"], ["ток", "лес"]])", "several words"},
      {"<b>кот</b> зверь\n<b>сок</b> питьё\n", "in:2: no column is words"},
      {R"({"1": "кот", "2": "сок"})", "no column is words"},
      {"кот\nсок\nток\nлес 1\nбор 2\nлуг 3\nдом 4\n", "in:4: the list is partly in one form"},
      {"[\"кот\",\n[\"сок\", \"ток\"]]", "in:2: the list is partly in one form"},
      {R"({"вол": ["а", "б", "в", "г"], "дон": [], "окно": 2})", "several lists"},
      {"a = ['кот']\nb = ['сок']", "in:2: a second list"},
      {"['кот',\n'сок' 'ток']", "in:2: expected a comma"},
      {"['кот\nсок']", "in:1: a quote never closes"},
      {"вол,1\nдон,\"2 мм\nокно,1\n", "in:2: a quote never closes"},
      {"вол,1\nдон,\"2 мм\nокно,1\nворон,\"3 мм\n", "in:2: a quote never closes"},
      {"word,n\r\n" + repeated("вол,1\r\n", 50'000) + "дон,\"2\r\n" + repeated("окно,1\r\n", 50'000),
       "in:50002: a quote"}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(has(refusal_of(text), message));
  EXPECT_EQ(read("word,meaning\nвол,1\n\"ворон\nворон\",\"река,\nюг, степь\"\nокно,1\n").words,
            (Lines{"вол", "окно"}));
  EXPECT_EQ(read("id,tag,word\n1,вол,\n2,дон,\n").words, Lines());
}

TEST(DictionaryReader, APipeIsWatchedToItsEnd) {
  const std::string start = repeated("окно\n", 20'000);
  for (const std::string line : {"кот, сок\n", "\xE2\xEE\xEB\n"}) {
    const Folder folder({{"input.txt", "ок\nно\n"}, {"words.txt", start + repeated(line, 50'000)}});
    EXPECT_EQ(folder.run("cat words.txt | wordgrid -w -").code, 1) << line;
    EXPECT_EQ(folder.run("wordgrid").code, 1) << line;
    EXPECT_EQ(folder.output(), "");
  }
}

TEST(DictionaryReader, RefusesWhatIsCompressedOrCutShort) {
  for (const std::string start : {"\x1F\x8B\x08", "\xFD\x37zXZ", "BZh61AY&SY", "PK\x03\x04"}) {
    EXPECT_TRUE(has(failure_of([&] { read(start + "\xE2\xEE\xEB"); }), "compressed"));
  }
  EXPECT_EQ(read("PK\nBZh\n").words, (Lines{"PK", "BZh"}));
  EXPECT_TRUE(has(failure_of([] { read(R"(["вол", "до)"); }), "never closes"));
  EXPECT_TRUE(has(failure_of([] { read(R"(["вол", )"); }), "ends before its list does"));
}

TEST(DictionaryReader, TellsTheCodePagesApart) {
  const std::string words = file_text("inputs/wordgrid/words.txt");
  for (const common::CodePage& code_page : {common::windows_1251, common::koi8_r, common::cp866}) {
    const Reading reading = read(code_page.encode(words));
    EXPECT_EQ(reading.words, lines_of(words));
    EXPECT_TRUE(has(reading.messages, code_page.name));
  }
  for (const Lines& odd : {Lines{"бий"}, Lines(51, "ПУП"), Lines{"ПВО", "ПВХ", "ПДЖ"},
                           Lines{"ПОПОЙКА", "ПОПОЙКАМ", "ПОПОЙКАМИ", "ПОПОЙКАХ", "ПОПОЙКЕ"}}) {
    EXPECT_EQ(read(common::windows_1251.encode(text_of(odd))).words, odd);
  }
}

TEST(DictionaryReader, RefusesMoreThanAFewLinesInAnotherEncoding) {
  const std::string volga = common::windows_1251.encode("волга\r\n");
  for (const size_t lines : {100U, 100'000U}) {
    const std::string good = repeated("окно\r\n", lines);
    EXPECT_TRUE(has(refusal_of(good + repeated(volga, 20) + "окно\n"),
                    common::concat("in:", lines + 1, R"(: "\xE2\xEE\xEB\xE3\xE0")")));
    EXPECT_EQ(read(good + repeated(volga, 3)).words.size(), lines);
  }
  EXPECT_TRUE(has(refusal_of(repeated(volga, 20'000) + repeated("ворота\n", 100)), "not in Windows-1251"));
}

TEST(DictionaryReader, RefusesACodePageThatLacksALetterOfTheGrid) {
  const Folder folder({{"input.txt", "caf\nxxé\n"}, {"words.txt", "cab\ncaf\xE9\n"}, {"answer", ""}});
  for (const std::string command :
       {"wordgrid", "wordgrid --board 'ab/cd\n---\nca/fé'", "wordgrid --board ca/fe --fold-accents",
        "wordgrid check input.txt answer words.txt",
        "wordgrid judge --grid input.txt --time-limit 1 /bin/true"}) {
    const Result result = folder.run(command);
    EXPECT_TRUE(result.code != 0 && has(result.err, "save it as UTF-8")) << command;
  }
  EXPECT_EQ(folder.run("wordgrid --board ca/bx").out, "cab\n");
}

TEST(DictionaryReader, DecomposedLettersMatchTheirCells) {
  for (const auto& [board, word] : {std::pair("고양/이가", "\u1100\u1169\u110B\u1163\u11BC\u110B\u1175\n"),
                                    {"πᾶ/σα", "πα\u0342σα\n"},
                                    {"πῶ/σα", "πω\u0342σ\n"}}) {
    EXPECT_EQ(Folder({{"words.txt", std::string(word)}}).run(common::concat("wordgrid --board ", board)).out,
              word);
  }
}

}  // namespace
}  // namespace wordgrid
