#include "probes/model/forecast/timestamps.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <vector>

namespace spyglass::model {
namespace {

namespace chrono = std::chrono;

int wholeIn(const std::string& digits) {
    return static_cast<int>(std::strtol(digits.c_str(), nullptr, 10));
}

/// Takes the time of day, with its zone, out of lower-case text. It is 0 if there is none.
std::optional<Seconds> takeClock(std::string& text) {
    static const RE2 clock(R"((\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*)"
                           R"((?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?)");
    std::string hours, minutes, seconds, fraction, half, sign, zoneHours, zoneMinutes;
    if (!RE2::PartialMatch(text, clock, &hours, &minutes, &seconds, &fraction, &half, &sign,
                           &zoneHours, &zoneMinutes)) {
        return Seconds();
    }
    RE2::Replace(&text, clock, " ");
    int hour = wholeIn(hours);
    const int lastHour = minutes == "00" && wholeIn(seconds) == 0 ? 24 : 23;
    if (hour > (half.empty() ? lastHour : 12) || wholeIn(minutes) > 59 || wholeIn(seconds) > 60 ||
        wholeIn(zoneHours) > 23 || wholeIn(zoneMinutes) > 59) {
        return std::nullopt;
    }
    if (!half.empty()) hour = hour % 12 + (half == "p" ? 12 : 0);
    const int zone = (sign == "-" ? -1 : 1) * (60 * wholeIn(zoneHours) + wholeIn(zoneMinutes));
    return chrono::hours(hour) + chrono::minutes(wholeIn(minutes) - zone) +
           Seconds(std::strtod(("0" + seconds + "." + fraction).c_str(), nullptr));
}

struct DateParts {
    std::vector<std::string> numbers;
    int namedMonth = 0;
};

std::optional<DateParts> partsOf(re2::StringPiece text) {
    static const RE2 token(R"([-\s/.,@]*(\d{1,4}|[a-z]+))");
    static const RE2 filler(
        "t|at|of|utc|[a-z]{1,2}[esd]t|st|nd|rd|th|(mon|tue|wed|thu|fri|sat|sun)[a-z]*");
    static const RE2 rest(R"([\s.,@]*)");
    constexpr std::array<std::string_view, 12> kMonths{
        "january", "february", "march",     "april",   "may",      "june",
        "july",    "august",   "september", "october", "november", "december"};
    DateParts parts;
    for (std::string word; RE2::Consume(&text, token, &word);) {
        const auto* month = std::ranges::find_if(kMonths, [&](std::string_view name) {
            return word.size() >= 3 && name.starts_with(word);
        });
        if (month != kMonths.end()) {
            parts.namedMonth = static_cast<int>(month - kMonths.begin()) + 1;
        } else if (word[0] <= '9') {
            parts.numbers.push_back(word);
        } else if (!RE2::FullMatch(word, filler)) {
            return std::nullopt;
        }
    }
    return RE2::FullMatch(text, rest) ? std::optional(parts) : std::nullopt;
}

std::optional<Seconds> dateOf(DateParts parts, DateOrder order) {
    std::vector<std::string>& numbers = parts.numbers;
    if (numbers.empty()) return std::nullopt;
    const bool isYearFirst = numbers.front().size() == 4;
    const std::string year = isYearFirst ? numbers.front() : numbers.back();
    numbers.erase(isYearFirst ? numbers.begin() : numbers.end() - 1);
    if (parts.namedMonth != 0) {
        numbers.insert(numbers.begin(), std::to_string(parts.namedMonth));
    } else if (!isYearFirst && order == DateOrder::DayFirst) {
        std::ranges::reverse(numbers);
    }
    if (numbers.size() == 1 && year.size() == 4) numbers.emplace_back("1");
    if (numbers.size() != 2 || year.size() % 2 != 0 || wholeIn(numbers[0]) > 12 ||
        wholeIn(numbers[1]) > 31) {
        return std::nullopt;
    }
    const int century = wholeIn(year) < 70 ? 2000 : 1900;
    const chrono::year_month_day date =
        chrono::year(wholeIn(year) + (year.size() == 2 ? century : 0)) / wholeIn(numbers[0]) /
        wholeIn(numbers[1]);
    if (!date.ok()) return std::nullopt;
    return chrono::sys_days(date).time_since_epoch();
}

/// In lower case, and with the marks that some spellings leave out.
std::string normalized(std::string_view cell) {
    static const RE2 compact(
        R"(^((?:19|20)\d\d)(0[1-9]|1[012])(?:([0-3]\d)[t ]?(\d\d)?(\d\d)?(\d\d)?z?)?$)");
    static const RE2 compactDate(R"(^((?:19|20)\d\d)(\d\d)(\d\d)[t ])");
    static const RE2 serverLog(R"((/\d{4}):)");
    std::string text(cell);
    for (char& each : text) {
        each = static_cast<char>(std::tolower(static_cast<unsigned char>(each)));
    }
    std::string year, month, day, hour, minute, second;
    if (RE2::FullMatch(text, compact, &year, &month, &day, &hour, &minute, &second)) {
        return fmt::format("{}-{}-{} {:0>2}:{:0>2}:{:0>2}", year, month, day.empty() ? "1" : day,
                           hour, minute, second);
    }
    RE2::Replace(&text, compactDate, R"(\1-\2-\3 )");
    RE2::Replace(&text, serverLog, R"(\1 )");
    return text;
}

}  // namespace

bool isClockTime(std::string_view cell) {
    std::string text = normalized(cell);
    return takeClock(text) && text == " ";
}

std::optional<Seconds> timeIn(std::string_view cell, DateOrder order) {
    static const RE2 plainNumber(R"([-+]?[\d ]*[.,]?\d*)");
    std::string text = normalized(cell);
    if (RE2::FullMatch(text, plainNumber)) return std::nullopt;
    const auto clock = takeClock(text);
    if (!clock || text == " ") return clock;
    const auto parts = partsOf(text);
    const auto date = parts ? dateOf(*parts, order) : std::nullopt;
    return date ? std::optional(*date + *clock) : std::nullopt;
}

bool isTimestamp(std::string_view cell) {
    return timeIn(cell, DateOrder::DayFirst) || timeIn(cell, DateOrder::MonthFirst);
}

bool hasDottedDate(std::string_view cell) {
    static const RE2 dotted(R"((?:^|\s)\d\d?\. ?\d\d?\. ?\d\d)");
    return RE2::PartialMatch(cell, dotted);
}

std::string zoneNameIn(std::string_view cell) {
    static const RE2 name(R"(\b(utc|gmt|[a-z]{1,2}[esd]t)\b)");
    static const RE2 offset(R"(:\d\d(?:[.,]\d+)?[a-z .]*[-+]\d\d)");
    const std::string text = normalized(cell);
    std::string found;
    if (!RE2::PartialMatch(text, offset)) RE2::PartialMatch(text, name, &found);
    return found;
}

bool isSummerTimeOf(std::string_view summer, std::string_view winter) {
    if (winter == "gmt") return summer == "bst";
    if (winter.ends_with("st")) {
        return summer == fmt::format("{}dt", winter.substr(0, winter.size() - 2));
    }
    return winter.ends_with("et") &&
           summer == fmt::format("{}st", winter.substr(0, winter.size() - 1));
}

std::string printTime(Seconds time) {
    const chrono::sys_seconds moment(chrono::round<chrono::seconds>(time));
    const chrono::sys_days day = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss clock(moment - day);
    return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

}  // namespace spyglass::model
