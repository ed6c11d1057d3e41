#include "wordgrid/lanes/lanes.h"

#include "tests/support/testing.h"

namespace wordgrid {
namespace {

using namespace support;

// Random operands, made so that both answers of each test are common.
struct Operands {
  explicit Operands(common::Random& random) {
    const std::string odd_bytes = std::string("\n\r\0\t\x1A\x2D\x7F\x80\x8A\xCC\xCD\xFF", 12);
    const std::string line = prefix + pick(random, Lines{"\n", "\r\n", "tail\n"});
    text = repeated(line, 200);
    other = text;
    for (uint32_t flaws = random.below(2) * random.below(20); flaws > 0; --flaws) {
      text[random.below(160)] = pick(random, odd_bytes);
    }
    for (char& byte : small_bytes) byte = static_cast<char>(random.below(128));
    value = pick(random, odd_bytes);
    for (uint64_t& eight : members) eight = random.next() & 63 * in_each_byte;
    for (uint64_t& set : sets) set = random.next();
    for (uint32_t& number : numbers) number = static_cast<uint32_t>(random.next());
    const uint32_t steps = 1 + random.below(15);
    has_older_trails = steps > 8;
    for (size_t path = 0; path < 8; ++path) {
      for (uint32_t step = 0; step < steps; ++step) {
        uint32_t& trail = has_older_trails && step < 8 ? older_trails[path] : trails[path];
        trail = 16 * trail + 1 + random.below(8);
      }
    }
    word = random.below(2) * (uint64_t{1} << random.below(64));
  }

  std::string prefix = "\xD0\x9A\xD0";
  std::string text;
  std::string other;
  std::array<char, chunk_size> small_bytes{};
  char value = 0;
  Four64 members{};
  Four64 sets{};
  Eight32 numbers{};
  Eight32 trails{};
  Eight32 older_trails{};
  bool has_older_trails = false;
  uint64_t word = 0;
};

// What each operation gives, but for `lines_begin_with`, which may always say false.
std::vector<uint64_t> results_of(BackEnd back_end, const Operands& in) {
  return with_lanes(
      [&in](auto lanes) IN_LANES {
        uint64_t breaks[2];
        const bool is_seen = lanes.find_line_breaks(in.text.data(), 2, in.value | 1, breaks);
        Eight32 sums;
        lanes.store_sums(&sums, in.numbers, in.trails[0]);
        Eight32 ends = in.numbers;
        lanes.clear_crossed(&ends, in.trails.data(), in.has_older_trails ? in.older_trails.data() : nullptr);
        using Words = typename decltype(lanes)::Words;
        Four64 words{};
        words[in.numbers[0] % (sizeof(Words) / 8)] = in.word;
        std::vector<uint64_t> results = {lanes.is_zero(load<Words>(&words)),
                                         lanes.equal_bits(&in.text[1], in.value),
                                         lanes.less_bits(&in.small_bytes, in.small_bytes[0]),
                                         is_seen,
                                         breaks[0],
                                         breaks[1],
                                         lanes.shared_bytes(&in.text[3], &in.other[3]),
                                         lanes.member_bits(in.members, in.sets)};
        std::array<uint32_t, 72> places{};
        uint32_t* const places_end =
            lanes.list_places(places.data(), reinterpret_cast<const uint8_t*>(in.sets.data()), in.trails[0]);
        results.insert(results.end(), places.data(), places_end);
        results.push_back(
            lanes.open_bits(in.numbers, 1U << in.members[0] % 32, in.trails, 1U << in.members[1] % 4));
        results.insert(results.end(), sums.begin(), sums.end());
        results.insert(results.end(), ends.begin(), ends.end());
        return results;
      },
      back_end);
}

bool lines_may_be_skipped(std::string_view text, std::string_view prefix, char unwanted) {
  for (size_t i = 0; i < skip_size; ++i) {
    const bool is_followed = text[i + 1] == '\n' || text.substr(i + 1).starts_with(prefix);
    if ((text[i] | 1) == unwanted || (common::is_line_break(text[i]) && !is_followed)) return false;
  }
  return true;
}

TEST(Lanes, EveryBackEndAgreesWithTheScalarOne) {
  for (const BackEnd back_end : {widest_back_end("128"), widest_back_end("")}) {
    common::Random random(1);
    for (int round = 0; round < 5000; ++round) {
      const Operands in(random);
      ASSERT_EQ(results_of(back_end, in), results_of(BackEnd::scalar, in)) << name_of(back_end) << round;
      const bool skips = with_lanes(
          [&in](auto lanes) IN_LANES { return lanes.lines_begin_with(in.text.data(), in.prefix, '\xCD'); },
          back_end);
      ASSERT_TRUE(!skips || lines_may_be_skipped(in.text, in.prefix, '\xCD')) << name_of(back_end) << round;
      ASSERT_TRUE(skips || in.text != in.other || back_end == BackEnd::scalar) << name_of(back_end) << round;
    }
  }
}

TEST(Lanes, ACapNarrowsTheChoice) {
  EXPECT_EQ(widest_back_end("off"), BackEnd::scalar);
  EXPECT_NE(widest_back_end("128"), BackEnd::avx2);
  EXPECT_EQ(widest_back_end("avx2"), widest_back_end(""));
}

}  // namespace
}  // namespace wordgrid
