// Forecasts of made-up series, and the many ways to write one down.
#include "probes/model/forecast/forecast.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <numbers>

#include "probes/model/forecast/series.h"
#include "probes/model/forecast/timestamps.h"
#include "probes/model/solver/random_source.h"

namespace spyglass::model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNan;
using testing::ThrowsMessage;

/// With noise that is uniform, and whose mean size is half of `noise`.
std::vector<double> seriesOf(int count, double noise, const std::function<double(int)>& shape) {
    RandomSource random(7);
    std::vector<double> values(static_cast<std::size_t>(count));
    for (int step = 0; double& each : values) {
        each = shape(step++) + noise * (2 * random.fraction() - 1);
    }
    return values;
}

double waveAt(int step) {
    return 500 + 300 * std::sin(2 * std::numbers::pi * step / 37);
}

TEST(Forecast, FindsASeasonAndComesCloseToTheNoise) {
    const auto values = seriesOf(800, 60, waveAt);
    const Forecast result = forecast(values, 50);
    EXPECT_EQ(result.method.name(), "Holt-Winters");
    EXPECT_EQ(result.method.season, 37);
    for (int step = 800; const Forecast::Point& each : result.points) {
        EXPECT_NEAR(each.value, waveAt(step++), 40);
        EXPECT_NEAR(each.high - each.low, 130, 30);
    }
    EXPECT_LT(backtest(values).error, 1.15 * 30);
}

TEST(Forecast, ChoosesTheMethodThatFits) {
    const auto methodFor = [](double noise, const std::function<double(int)>& shape) {
        return forecast(seriesOf(300, noise, shape), 1).method.name();
    };
    EXPECT_EQ(methodFor(0, [](int) { return 5; }), "naive");
    EXPECT_EQ(methodFor(0, [](int step) { return step % 7; }), "seasonal naive");
    // With no trend to follow, these two differ only by chance.
    EXPECT_THAT(methodFor(20, [](int) { return 100; }),
                testing::AnyOf("exponential smoothing", "damped Holt"));
    EXPECT_EQ(methodFor(2, [](int step) { return 10 * step; }), "damped Holt");
}

TEST(Forecast, NeverLooksAhead) {
    auto values = seriesOf(400, 60, waveAt);
    values[299] = values[298] = std::nan("");
    const Backtest before = backtest(values);
    std::fill(values.begin() + 300, values.end(), -1e6);
    const Backtest after = backtest(values);
    for (std::size_t index = 200; index <= 300; ++index) {
        EXPECT_EQ(before.forecasts[index - 200], after.forecasts[index - 200]) << index;
    }
    EXPECT_NE(before.forecasts[101], after.forecasts[101]);
    EXPECT_EQ(before.count, 198);
}

TEST(Series, IsTheSameHoweverItIsWritten) {
    // Four days round the end of June 2014, of which the third is missing.
    const std::vector<std::string> texts{
        "time,value\n2014-06-29 13:30:00,1234.5\n2014-06-30 13:30:00,7\n2014-07-02 13:30:00,0.25\n",
        ("Requests 2014\n\ntime;value\n29.06.2014 13:30;1.234,5\n\n30.06.2014 "
         "13:30;7\n;\n02.07.2014 13:30;0,25"),
        ("t,v\n6/29/14 1:30 PM,\"1,234.5\"\n6/30/14 1:30 PM,7\n7/1/14 1:30 PM,N/A\n7/2/14 1:30 "
         "PM,.25\n"),
        ("2014-07-02T15:30+02:00\t0.25\n2014-06-30T13:30:00.000Z\t7\n2014-06-29T08:30-0500\t1234."
         "5\n"),
        ("t,v\n\"Sun, 29 Jun 2014 13:30 GMT\",1234.5\n\"June 30th, 2014 13:30\",7\n02-JUL-2014 "
         "13:30,0.25\n"),
        "t,v\n1404048600,1234.5\n1404135000,7\n1404221400,\n1404307800,0.25\nTotal,1241.75\n",
        "1404048600000;1 234,5\n1404135000000;7\n1404307800000;0,25\n",
        ("day;hour;host;v\n2014/06/29;13:30;a;1234.5\n2014/06/30;13:30;a;7\n2014/07/"
         "02;13:30;a;0.25\n"),
        ("t,v\n20140629T133000,1234,5\n20140630T133000,7\n20140630T133000,7\nt,v\n20140702T133000,"
         "0,"
         "25\n"),
        "# a comment\n2014-06-29 13:30 1234.5\n2014-06-30 13:30   7\n2014-07-02 13:30 0.25\n"};
    for (const std::string& text : texts) {
        SCOPED_TRACE(text);
        const Series series = readSeries(text);
        EXPECT_THAT(series.values, ElementsAre(1234.5, 7, IsNan(), 0.25));
        EXPECT_EQ(printTime(series.end.value_or(Seconds())), "2014-07-02 13:30:00");
    }
}

TEST(Series, NeedsNoTimes) {
    for (const char* text :
         {"1.5\n2\n3.5\n", "load\n1,5\n2\n3,5\n", "1,5\n2\n3,5", "n,v\n1,1.5\n2,2\n3,3.5"}) {
        EXPECT_THAT(readSeries(text).values, ElementsAre(1.5, 2, 3.5)) << text;
    }
    EXPECT_THAT(readSeries("a,b\n5,1\n3,2\n9,3\n", {.column = "a"}).values, ElementsAre(5, 3, 9));
    EXPECT_THAT(readSeries("41830.25,5\n41830.5,3\n41830.75,9\n").notes,
                ElementsAre(HasSubstr("a spreadsheet's date")));
}

TEST(Series, NeverGuessesWhetherTheDayIsFirst) {
    const auto endOf = [](const char* text, std::optional<DateOrder> order = std::nullopt) {
        const auto end = readSeries(text, {.dateOrder = order}).end;
        return end ? printTime(*end).substr(0, 10) : "unknown";
    };
    EXPECT_EQ(endOf("1/7/14 0:00,1\n1/7/14 12:00,2\n2/7/14 0:00,3"), "2014-07-02");
    EXPECT_EQ(endOf("7/1/14 0:00,1\n7/1/14 12:00,2\n7/2/14 0:00,3"), "2014-07-02");
    EXPECT_EQ(endOf("01.07.2014,1\n02.07.2014,2\n03.07.2014,3"), "2014-07-03");

    // Three days, or the first days of three months.
    const char* either = "07/01/2014,1\n07/02/2014,2\n07/03/2014,3";
    EXPECT_EQ(endOf(either), "unknown");
    EXPECT_EQ(endOf(either, DateOrder::MonthFirst), "2014-07-03");
    EXPECT_THAT(readSeries(either).values, ElementsAre(1, 2, 3));
    EXPECT_THAT(readSeries(either).notes, ElementsAre(HasSubstr("its day or its month first")));
}

TEST(Series, ReadsThreeDecimalsAsTheColumnOrTheOptionSays) {
    EXPECT_THAT(readSeries("1\t120\n2\t130.125\n3\t99.875").values,
                ElementsAre(120, 130.125, 99.875));
    const char* either = "1\t1,250\n2\t2,500\n3\t1,125";
    EXPECT_THAT(readSeries(either, {.decimalMark = DecimalMark::Point}).values,
                ElementsAre(1250, 2500, 1125));
    EXPECT_THAT(readSeries(either, {.decimalMark = DecimalMark::Comma}).values,
                ElementsAre(1.25, 2.5, 1.125));
}

TEST(Series, FollowsTheClocksIntoAndOutOfSummerTime) {
    for (const char* text :
         {"2023-10-29 02:00 CEST,1\n2023-10-29 02:00 CET,2\n2023-10-29 03:00 CET,3",
          "2023-03-12 01:00 EST,1\n2023-03-12 03:00 EDT,2\n2023-03-12 04:00 EDT,3"}) {
        EXPECT_THAT(readSeries(text).values, ElementsAre(1, 2, 3)) << text;
    }
}

TEST(Series, KeepsMonthsMidnightsAndThousandsInOrder) {
    for (const char* text :
         {"11/01/2014,950\n12/01/2014,1047\n02/01/2015,990\n03/01/2015,1100",
          "201411,950\n201412,1047\n201502,990\n201503,1100",
          "2024022922\t950\n2024022923\t1.047\n2024030101\t990\n2024030102\t1.100",
          "23:40,950\n23:50,1047\n00:10,990\n00:20,1100", "950\n1047\n\"\"\n990\n1100",
          "v,t\n950,1404048600\n1047,1404048660\n990,1404048780\n1100,1404048840",
          ("01/Mar/2024:00:00:00 +0000,950\n2024-03-01 01:00:00 +0000 UTC,1047\n"
           "\"Mar 1, 2024 @ 03:00\",990\n2024-03-01 04:00 CET,1100")}) {
        EXPECT_THAT(readSeries(text).values, ElementsAre(950, 1047, IsNan(), 990, 1100)) << text;
    }
}

TEST(Series, SaysWhatIsWrong) {
    const auto with = [](std::string_view row) {
        return fmt::format("t,v\n2014-07-01,1\n2014-07-02,2\n{}\n2014-07-04,4\n2014-07-05,5\n",
                           row);
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "it is empty"},
        {"time,value\n", "line 1: \"value\" is not a number, and no row has one"},
        {"1\n2\n", "needs 3 values, and it has 2"},
        {with("2014-07-03,lots"), "line 4: \"lots\" is not a number"},
        {with("2014-07-03,1e999"), "line 4: \"1e999\" is not a number"},
        {with("2014-02-30,3"), "line 4: \"2014-02-30\" cannot be read as a time"},
        {with("2014-07-02,3"), "line 4: line 3 has the same time"},
        {with("2914-07-03,3"), "line 4: its time is too far from that of line 6"},
        {"t,v\nweek 1,1\nweek 2,2\nweek 3,3\n", "line 2: \"week 1\" cannot be read as a time"},
        {with("2014-07-03 00:00+01:75,3"), "line 4: \"2014-07-03 00:00+01:75\" cannot be read"},
        {"2014-07-01 CET,1\n2014-07-02 EST,2\n2014-07-03 EST,3", "line 1: its time zone is not"},
        {"1/2/2014,1\n2/1/2014,2\n3/3/2014,3", "line 1: \"1/2/2014\" is ambiguous"},
        {"1\t1,250\n2\t2,500\n3\t1,125", "line 3: \"1,125\" is ambiguous"},
        {"1\n2\n#DIV/0!\n4\n5\n", "line 3: \"#DIV/0!\" is not a number"},
        {"t,in,out\n2014-07-01,1,2\n2014-07-02,3,4\n", "\"in\", \"out\" all have numbers"}};
    for (const auto& each : cases) {
        EXPECT_THAT([&] { readSeries(each.first); },
                    ThrowsMessage<ModelError>(HasSubstr(each.second)));
    }
}

}  // namespace
}  // namespace spyglass::model
