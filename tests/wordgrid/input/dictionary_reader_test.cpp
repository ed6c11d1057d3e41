#include "tests/support/folder.h"
#include "tests/wordgrid/input/word_lists.h"
#include "tests/wordgrid/puzzles.h"
#include "wordgrid/input/dictionary/line_forms.h"
#include "wordgrid/input/dictionary/whole_forms.h"

namespace wordgrid {
namespace {

using namespace support;

Outcome read(const std::string& bytes, const DictionaryOptions& options = {}) {
  Outcome outcome = outcome_of(bytes, options);
  EXPECT_EQ(outcome.refusal, "") << bytes.substr(0, 200);
  return outcome;
}

std::string refusal_of(const std::string& bytes, const DictionaryOptions& options = {}) {
  return outcome_of(bytes, options).refusal;
}

TEST(DictionaryReader, TakesTheWordsOfEachForm) {
  const std::pair<std::string, std::string> cases[] = {
      {"4\nвол/KL\nдон po:noun\nвол дон/A\nокно/J\tst:окно\n", "hunspell"},
      {"вол 5\nвол дон 4\nдон 3.5\nокно 1,024\n", "words with notes"},
      {"rank word\n  1. вол\n  2. дон\n 10. окно\n", "spaced lines"},
      {"1 36.5 вол сущ\n2 30.1 дон сущ\n3 2.0 окно сущ\n", "spaced lines"},
      {"вол\tбык, тягловый\nдон\t\"река\nокно\tв стене\n", "column 1"},
      {"вол — бык, тягловый\nдон — река, широкая\nокно — проём, в стене\n", "column 1"},
      {"вол бык (для работы), тягловый\nдон река (на юге), широкая\nокно [сущ] проём, в стене\n",
       "words with notes"},
      {"# список\nid;word;rank\r\n1;вол;7\r\n2;\"дон\";8\r\n3;окно;9", "column 2"},
      {"Word,Meaning\nвол,\"бык,\nворон,\"\"да\"\"\"\n\"дон\",река\nокно,\n", "column 1"},
      {"4\nвол/KL\nдон \t[CAT=np]\nвол дон\t1\nокно/J\n", "hunspell"},
      {R"([ "вол", "\u0434он", null, "в\nол", "a\"b", "окно" ])", "from a list"},
      {"{\n \"вол\": \"ворон\", \"дон\": {\"ворон\": [1, \"]\"]},\n \"окно\": 1}", "from the keys"}};
  for (const auto& [text, form] : cases) {
    const Outcome reading = read(text);
    EXPECT_EQ(reading.words, (Lines{"вол", "дон", "окно"})) << text;
    EXPECT_TRUE(has(reading.notes, form) && has(reading.notes, "--words-form")) << text;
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
       "\"вол\"\n\"дон\",\n'окно'\n",
       "('вол', 'дон', 'окно')\n",
       "bare\taccented\nвол\tво'л\nдон\tдо'н\nокно\tокно'\n",
       "bare accented\nвол во'л\nдон до'н\nокно окно'\n",
       "Q17,вол\nQ42,дон\nQ51,окно\n",
       "1,вол,ox\n2,дон,river, wide\n3,окно,\n",
       "1 вол n.m,anim\n2 дон n.m,inan\n3 окно n.n,inan\n",
       "вол 1. Бык.\nдон Река на юге [м.]\nокно 1. Проём. 2. Просвет.\n",
       "[[title]]\nвол\nдон\nокно\n",
       "4\nвол\nдон\nворон/час\nокно\n",
       "5\nвол\nдон\nкм/ч\nс/х\nокно\n"}) {
    EXPECT_EQ(read(text).words, (Lines{"вол", "дон", "окно"})) << text;
  }
}

TEST(DictionaryReader, ADefinitionThatSaysWordIsNoHeader) {
  EXPECT_EQ(read("вол a word for an ox\nдон a river\nокно a hole\n").words, (Lines{"вол", "дон", "окно"}));
}

TEST(DictionaryReader, ANameForWordsIsAHeadingOnlyAboveUnlikeWords) {
  const std::string more = repeated("KIWI\n", 20);
  EXPECT_EQ(read("# fruit\nword\nAPFEL\nBIRNE\n" + more).words, lines_of("APFEL\nBIRNE\n" + more));
  EXPECT_EQ(read("word/hint\nкот/\"наш зверь\"\nсок/\"из ягод\"\n").words, (Lines{"кот", "сок"}));
  for (const std::string text : {"word\nrow\nrod\n", "word\nROW\nrod\n", "word\nROW\n", "cat\nROW\nROD\n"}) {
    EXPECT_EQ(read(text).words, lines_of(text));
  }
  for (const WordsForm form : {WordsForm::plain, WordsForm::first, WordsForm::all, WordsForm::table}) {
    EXPECT_EQ(read("word\nROW\nROD\n", {.form = form}).words.size(), 3U);
  }
  EXPECT_EQ(read(more + "word\t1\nкот\t2\nсок\t3\n").words.size(), 23U);
}

TEST(DictionaryReader, GivesWayToTheOptions) {
  const std::tuple<std::string, WordsForm, std::string> cases[] = {
      {"вол м 1a\n2/дон#до`н%\nволга-дон м\n; ворон\nд'ор\n# ворон\nокно(ср)\n", WordsForm::first, ""},
      {"# ворон\nвол, дон;\n\tс/х окно", WordsForm::all, ""},
      {"вол/12 -> x\n7. дон[don]\nокно2\n", WordsForm::first, ""},
      {"*вол [vol] n.\n2. + дон\n~*окно\n***\n", WordsForm::first, ""},
      {"вол\nдон\nокно/А\n", WordsForm::hunspell, ""},
      {"вол\nворон 5\nворон 6\nдон\nворон 7\nворон 8\nворон 9\nокно\n", WordsForm::plain, ""},
      {"вол,1\nдон\nокно,2\n", WordsForm::table, ""},
      {"сущ\tвол\nсущ\tдон\nсущ\tокно\n", WordsForm::guessed, "2"},
      {"сущ вол\nсущ дон\nсущ окно\n", WordsForm::table, "2"},
      {"вол кот\nдон сок\nокно лес\n", WordsForm::guessed, "1"},
      {"большой бык — вол\nбольшая река — дон\nпроём в стене — окно\n", WordsForm::guessed, "2"},
      {"вид;Ответ\nсущ;вол\nсущ;дон\nсущ;окно\n", WordsForm::guessed, "ответ"},
      {"ответ\nвол\nдон\nокно\n", WordsForm::guessed, "ответ"},
      {R"({"a": ["вол"], "b": {"ворон": "дон"}, "c": 1} [["окно"]])", WordsForm::all, ""},
      {R"({"вол": "бык", "дон": {"n": 1}, "окно": {"n": 2}})", WordsForm::json, ""},
      {R"({"a": ["ворон"], "b": ["вол", "дон", "окно"]})", WordsForm::guessed, "b"},
      {R"([{"a": "ворон", "b": "вол"}, {"b": "дон"}, {"b": "окно"}])", WordsForm::guessed, "b"},
      {R"({"a": 1, "b": 2, "c": [["ворон", "вол"], ["ворон", "дон"], [1, "окно"]]})", WordsForm::json, "2"}};
  for (const auto& [text, form, column] : cases) {
    const Outcome reading = read(text, {.form = form, .column = column});
    EXPECT_EQ(reading.words, (Lines{"вол", "дон", "окно"})) << text;
    EXPECT_FALSE(has(reading.notes, "note")) << text;
  }
  EXPECT_TRUE(has(refusal_of("вол,1\nдон,2\n", {.column = "3"}), "no column \"3\""));
  EXPECT_TRUE(has(refusal_of("[\"вол\"]", {.column = "word"}), "no column \"word\""));
  EXPECT_TRUE(has(refusal_of("вол\n", {.form = WordsForm::json}), "no list"));
}

TEST(DictionaryReader, ARandomListInAnyFormGivesThatList) {
  const Lines letters = letters_of("абвгдеёжзиклмнопрстуя");
  common::Random random(1);
  for (const size_t count : {50U, 300U, 12'000U}) {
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
      const Outcome reading = read(bytes, {&common::koi8_r, writing.form});
      ASSERT_TRUE(sorted(reading.words) == sorted(words))
          << count << " " << encoding << " " << writing.each << reading.notes;
    }
  }
}

TEST(DictionaryReader, RefusesWhatHasTwoReadingsOrNone) {
  const std::pair<std::string, std::string> cases[] = {
      {"кот, сок, ток\nлес, бор, луг\n", "in:1: \"кот, сок, ток\" has several words"},
      {"кот, сок, новый год, ток, лес, бор", "several words"},
      {"ВОЛ|НА\nВОР|ОН\n", "several words"},
      {"вол дон\nдон вол\nвол да дон\n", "several words"},
      {"1. вол идёт по полю\n2. дол лежит за рекой\n", "several words"},
      {R"([["кот", "сок"], ["ток", "лес"]])", "several words"},
      {"кот\tкота\tN\nсок\tсока\tN\n", "several words"},
      {"кот,1,сок\nлес,2,бор\n", "several words"},
      {"большой бык,вол\nбольшая река,дон\nпроём в стене,окно\n", "several words in one field"},
      {"<b>кот</b> зверь\n<b>сок</b> питьё\n", "in:1: \"<b>кот</b> зверь\" has no word"},
      {R"({"1": "кот", "2": "сок"})", "has no word"},
      {"id,tag,word\n1,вол,\n2,дон,\n", "in:2: \"1,вол,\" has no word"},
      {"[\"кот\",\n[\"сок\", \"ток\"]]", "in:2: \"[\" is not of the same kind"},
      {"[\"кот\"]\nсок\n", "in:2: \"сок\" follows the end of the list"},
      {"{\"word\": \"кот\"}\n{\"lemma\": \"сок\"}\n{\"lemma\": \"ток\"}\n",
       "in:2: \"{\"lemma\": \"сок\"}\" lacks the key"},
      {R"({"вол": ["а", "б", "в", "г"], "дон": [], "окно": 2})", "several lists"},
      {"{\"word\": \"кот\"}\n{\"word\": \"ток\"}\nсок\n", "in:3: \"сок\" stands among the items"},
      {"a = ['кот']\nb = ['сок']", "in:2: a second list"},
      {"['кот',\n'сок' 'ток']", "in:2: expected a comma"},
      {"['кот\nсок']", "in:1: a quote never closes"},
      {"вол,1\nдон,\"2 мм\nокно,1\n", "in:2: \"дон,\"2 мм\" has a quote that never closes"},
      {"вол,1\nдон,\"2 мм\nокно,1\nворон,\"3 мм\n", "in:2: \"дон,\"2 мм\" has a quote that never closes"},
      {"word,n\r\n" + repeated("вол,1\r\n", 50'000) + "дон,\"2\r\n" + repeated("окно,1\r\n", 50'000),
       "in:50002: "}};
  for (const auto& [text, message] : cases) EXPECT_TRUE(has(refusal_of(text), message));
  EXPECT_EQ(read("word,meaning\nвол,1\n\"ворон\nворон\",\"река,\nюг, степь\"\nокно,1\n").words,
            (Lines{"вол", "окно"}));
  EXPECT_EQ(read("вол,\"бык\nворон\nкот\nсок\nлес\nбор\"\nокно,a hole\n").words, (Lines{"вол", "окно"}));
}

// Nine keys, of which each has the value that is given for it.
std::string object_of(const std::function<std::string(const std::string& key)>& value_of) {
  std::string text;
  for (const std::string& key : letters_of("абвгдежзи")) text += ",\n\"" + key + "\": " + value_of(key);
  return "{" + text.substr(1) + "}";
}

TEST(DictionaryReader, RefusesAnObjectOfListsOfWords) {
  for (const size_t longest : {1U, 20U}) {
    const std::string themes = object_of([&](const std::string& key) {
      const std::string first = repeated(common::concat("\"", key, "ар\", "), key == "в" ? longest : 1);
      return common::concat("[", first, "\"", key, R"(ор", "два слова", ")", key, "ур\"]");
    });
    EXPECT_TRUE(
        has(refusal_of(themes), "--words-form all takes every word; --words-form json takes the keys"));
    EXPECT_EQ(read(themes, {.form = WordsForm::all}).words.size(), 26 + longest);
    EXPECT_EQ(read(themes, {.form = WordsForm::json}).words, letters_of("абвгдежзи"));
    EXPECT_EQ(read(themes, {.column = "б"}).words, (Lines{"бар", "бор", "бур"}));
  }
  for (const char* const value : {R"(["сущ", "гл"])", R"(["что это", "или это"])", "[1, 2]"}) {
    EXPECT_EQ(read(object_of([&](const std::string& /*key*/) { return value; })).words,
              letters_of("абвгдежзи"));
  }
}

TEST(DictionaryReader, EachRefusalOfJsonNamesCuresThatWork) {
  const std::pair<std::string, std::string> cases[] = {
      {R"({"about": "знаки", "west": {"вол": 1, "дон": 2}, "far east": {"окно": 1}})",
       R"(objects; --column west or --column "far east" takes what is under that key)"},
      {R"({"seas": [{"name": "вол"}], "rivers": [{"name": "дон"}], "none": []})",
       "lists; --words-form all takes every word; --column seas or --column rivers takes what is under that "
       "key"},
      {"[{\n  \"цвет\": \"жук щит\",\r\n  \"n\": 1\n}, {\"цвет\": \"щит жук\", \"n\": 2}, {\"цвет\": "
       "\"вол\", \"n\": 3}]",
       R"("{ "цвет": "жук щит", "n": 1 }" has several words in one field; --column цвет takes what is under that key)"},
      {"[{\"a\": [\"вол\"]},\n{\"a\": [\"дон\"]}]", "is expected; --words-form all takes every word"},
      {"{\"word\": \"вол\"}\n{\"lemma\": \"дон\"}\n{\"lemma\": \"окно\"}\n",
       "under; --words-form all takes every word"}};
  for (const auto& [text, ending] : cases) {
    EXPECT_TRUE(refusal_of(text).ends_with(ending)) << refusal_of(text);
  }
  EXPECT_EQ(read(cases[0].first, {.column = "west"}).words, (Lines{"вол", "дон"}));
}

TEST(DictionaryReader, NamesTheLimitOnColumns) {
  const std::string table = repeated("n,", 299) + "far\n" + repeated("1,", 299) + "вол\n";
  for (const std::string column : {"300", "far"}) {
    EXPECT_TRUE(has(refusal_of(table, {.column = column}), "first 256"));
  }
  EXPECT_FALSE(has(refusal_of(table, {.column = "near"}), "256"));
}

TEST(DictionaryReader, APipeIsNoDifferentFromAFile) {
  const std::string start = repeated("окно\n", 20'000);
  const std::pair<std::string, int> cases[] = {{"кот, сок\n", 1}, {"\xE2\xEE\xEB\n", 1}, {"конь 12\n", 0}};
  for (const auto& [line, code] : cases) {
    const Folder folder(
        {{"input.txt", "ок\nнь\n"}, {"words.txt", common::concat(start, repeated(line, 500), start)}});
    for (const std::string command : {"wordgrid", "cat words.txt | wordgrid -w -"}) {
      const Result result = folder.run(command);
      EXPECT_EQ(result.code, code) << line;
      EXPECT_TRUE(has(result.err, code == 0 ? "words with notes" : ":20001: "));
      EXPECT_EQ(folder.output(), code == 0 ? "конь\n" : "");
    }
  }
}

TEST(DictionaryReader, EveryConversionHearsARequestToStop) {
  const std::pair<std::string, WordsForm> lists[] = {{"1 2.5 кот noun\n", WordsForm::guessed},
                                                     {"кот,1\n", WordsForm::table},
                                                     {"кот/K\n", WordsForm::hunspell},
                                                     {"кот 1\n", WordsForm::first},
                                                     {"кот сок\n", WordsForm::all},
                                                     {"[1]", WordsForm::json}};
  common::os::stop_requested = true;
  for (const auto& list : lists) {
    const std::string& text = list.first;
    const WordsForm form = list.second;
    const SetAside lines = {common::PaddedText(text)};
    const DictionaryOptions options = {.form = form};
    EXPECT_THROW(form == WordsForm::json  ? words_of_literal(text, options)
                 : form == WordsForm::all ? all_words_of(text)
                                          : words_of_lines(lines, options),
                 common::Stopped)
        << text;
  }
  common::os::stop_requested = false;
}

TEST(DictionaryReader, RefusesALongLineForItsLength) {
  for (const std::string start : {"", "ж", "z", "вол 5\n"}) {
    EXPECT_TRUE(has(refusal_of(start + repeated("жж€", 30'000) + "\n"), "longer than 64 KiB"));
  }
  EXPECT_TRUE(
      has(refusal_of("вол\nдон\nс/х\r\n" + repeated("окно\n", 20) + repeated("ж", 40'000)), "in:24: line"));
}

TEST(DictionaryReader, RefusesWhatIsCompressedOrCutShort) {
  for (const std::string start : {"\x1F\x8B\x08", "\xFD\x37zXZ", "BZh61AY&SY", "PK\x03\x04"}) {
    EXPECT_TRUE(has(refusal_of(start + "\xE2\xEE\xEB"), "compressed"));
  }
  EXPECT_TRUE(
      has(refusal_of("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"), "Git LFS"));
  EXPECT_EQ(read("PK\nBZh\n").words, (Lines{"PK", "BZh"}));
  EXPECT_TRUE(has(refusal_of(R"(["вол", "до)"), "never closes"));
  EXPECT_TRUE(has(refusal_of(R"(["вол", )"), "ends before its list does"));
}

TEST(DictionaryReader, TellsTheCodePagesApart) {
  const std::string words = file_text("inputs/wordgrid/words.txt");
  for (const common::CodePage& code_page : {common::windows_1251, common::koi8_r, common::cp866}) {
    const Outcome reading = read(code_page.encode(words));
    EXPECT_EQ(reading.words, lines_of(words));
    EXPECT_TRUE(has(reading.notes, code_page.name));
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
    EXPECT_TRUE(has(read(good + volga).notes, "is not in UTF-8"));
    EXPECT_TRUE(has(refusal_of(repeated(volga + good, 4), {.form = WordsForm::plain}), "in:1: "));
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
    EXPECT_TRUE(result.code != 0 && has(result.err, "the list's own")) << command;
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
