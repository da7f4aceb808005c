#include "probes/support/report_text.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <limits>
#include <random>

namespace spyglass::probes {
namespace {

std::string textOf(const auto& value) {
    ReportText text;
    return std::string((text << value).view());
}

TEST(ReportText, WritesNumbersOfEverySize) {
    std::mt19937_64 random(1);
    for (unsigned step = 0; step < 2000; ++step) {
        const std::int64_t number = static_cast<std::int64_t>(random()) >> (step % 64);
        EXPECT_EQ(textOf(number), std::to_string(number));
        EXPECT_EQ(textOf(Decimal{number, 9}),
                  fmt::format("{}{}.{:09}", number < 0 ? "-" : "", std::abs(number / 1'000'000'000),
                              std::abs(number % 1'000'000'000)));
    }
    EXPECT_EQ(textOf(std::numeric_limits<std::int64_t>::min()), "-9223372036854775808");
    EXPECT_EQ(textOf(Decimal{0, 3}), "0.000");
    EXPECT_EQ(textOf(Decimal{100'000'000, 3}), "100000.000");
}

TEST(ReportText, EscapesEachByteWhereverItIs) {
    for (int code = 0; code < 256; ++code) {
        const std::string byte(1, static_cast<char>(code));
        const bool isPlain = code >= ' ' && code <= '~' && code != '"' && code != '\\';
        const std::string alone = textOf(Quoted{byte});
        ASSERT_EQ(alone.size() == 3, isPlain) << code;
        for (std::size_t place = 0; place <= 16; ++place) {
            const std::string before(place, 'a');
            const std::string after(16 - place, '~');
            EXPECT_EQ(textOf(Quoted{fmt::format("{}{}{}", before, byte, after)}),
                      fmt::format("\"{}{}{}\"", before, alone.substr(1, alone.size() - 2), after));
        }
    }
}

TEST(ReportText, KeepsUnicodeButNotControlsOrStrayBytes) {
    EXPECT_EQ(textOf(Quoted{"é€\xc2\x9b\x1b\xed\xa0\x80"}), R"("é€\xc2\x9b\x1b\xed\xa0\x80")");
    EXPECT_EQ(textOf(JsonString{"é\n\x01\xff"}), R"("é\n\u0001\ufffd")");
    EXPECT_EQ(textOf(Base64{"spyg"}) + textOf(Base64{"lass!"}), "c3B5Zw==bGFzcyE=");
}

}  // namespace
}  // namespace spyglass::probes
