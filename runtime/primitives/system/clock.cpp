// The monotonic clock, the calendar clock, and time zones.
#include "vm/base/clock.h"

#include <absl/time/time.h>
#include <re2/re2.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <map>

#include "runtime/primitives/families.h"
#include "vm/vm.h"

namespace spyglass {
namespace {

/// A virtual clock starts at the beginning of 2000, in UTC.
constexpr std::chrono::sys_days kVirtualEpoch = std::chrono::year{2000} / 1 / 1;

std::int64_t monotonicNanoseconds(Vm& vm, Unused /*self*/) {
    return Nanoseconds(vm.clock.now().time_since_epoch()).count();
}

std::int64_t unixMicroseconds(Vm& vm, Unused /*self*/) {
    const auto now = vm.clock.isVirtual() ? kVirtualEpoch + vm.clock.now().time_since_epoch()
                                          : std::chrono::system_clock::now();
    return std::chrono::floor<std::chrono::microseconds>(now.time_since_epoch()).count();
}

bool isVirtual(Vm& vm, Unused /*self*/) {
    return vm.clock.isVirtual();
}

bool isInZoneData(std::string_view name) {
    const char* folder = std::getenv("TZDIR");
    const bool isSet = folder != nullptr && *folder != '\0';
    std::error_code ignored;
    return name == "UTC" ||
           std::filesystem::is_regular_file(
               std::filesystem::path(isSet ? folder : "/usr/share/zoneinfo") / name, ignored);
}

/// Abseil takes a name for a path, and remembers each that it is asked for. So it only gets to see
/// plain names of files that are there.
std::optional<absl::TimeZone> zoneNamed(const std::string& name) {
    static const RE2 plain(R"([A-Za-z][\w+-]*(/[A-Za-z][\w+-]*)*)");
    thread_local std::map<std::string, absl::TimeZone> loaded;
    if (const auto found = loaded.find(name); found != loaded.end()) return found->second;
    absl::TimeZone zone;
    if (!RE2::FullMatch(name, plain) || !isInZoneData(name) || !absl::LoadTimeZone(name, &zone)) {
        return std::nullopt;
    }
    return loaded[name] = zone;
}

/// The C library takes a TZ that is neither a zone's name nor a POSIX rule for UTC, in silence.
bool isLocalZoneKnown() {
    const char* variable = std::getenv("TZ");
    std::string_view setting = variable == nullptr ? "" : variable;
    if (setting.starts_with(':')) setting.remove_prefix(1);
    return setting.empty() || setting == "GMT" || setting == "/etc/localtime" ||
           isInZoneData(setting) || RE2::PartialMatch(setting, R"(^([A-Za-z]{3,}|<[^>]+>)[-+]?\d)");
}

/// How a zone's clocks are set at some moment.
struct ZoneState {
    std::int64_t offset;  ///< Seconds ahead of UTC.
    const char* abbreviation;
};

/// With no name, it is the host's zone. Abseil cannot read a TZ that is a POSIX rule.
std::optional<ZoneState> zoneStateAt(Value name, std::int64_t unixSeconds) {
    if (String::accepts(name)) {
        const auto zone = zoneNamed(String(name).utf8());
        if (!zone) return std::nullopt;
        const auto state = zone->At(absl::FromUnixSeconds(unixSeconds));
        return ZoneState{state.offset, state.zone_abbr};
    }
    static const bool isKnown = isLocalZoneKnown();
    const std::time_t moment = unixSeconds;
    std::tm local{};
    if (!name.isNil() || !isKnown || localtime_r(&moment, &local) == nullptr) return std::nullopt;
    return ZoneState{local.tm_gmtoff, local.tm_zone};
}

std::optional<std::int64_t> zoneOffset(Unused /*self*/, Value name, std::int64_t unixSeconds) {
    const auto state = zoneStateAt(name, unixSeconds);
    return state ? std::optional(state->offset) : std::nullopt;
}

std::optional<std::string> zoneAbbreviation(Unused /*self*/, Value name, std::int64_t unixSeconds) {
    const auto state = zoneStateAt(name, unixSeconds);
    return state ? std::optional<std::string>(state->abbreviation) : std::nullopt;
}

}  // namespace

PrimitiveRows clockPrimitives() {
    static constexpr std::array kRows{
        primitive<monotonicNanoseconds>("clockMonotonicNanoseconds"),
        primitive<unixMicroseconds>("clockUnixMicroseconds"),
        primitive<isVirtual>("clockIsVirtual"),
        primitive<zoneOffset>("clockZoneOffset"),
        primitive<zoneAbbreviation>("clockZoneAbbreviation"),
    };
    return kRows;
}

}  // namespace spyglass
