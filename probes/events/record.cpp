#include "probes/events/record.h"

#include <algorithm>
#include <cstring>

namespace spyglass::probes {
namespace {

using Length = std::uint32_t;

constexpr std::size_t kHeaderBytes = sizeof(Length) + 2 + sizeof(std::int64_t);
constexpr std::size_t kLongestRecord = 4 * kLongestText;

template <typename Number>
void put(char*& place, Number number) {
    std::memcpy(place, &number, sizeof number);
    place += sizeof number;
}

std::string_view take(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw BadRecord("an event is shorter than its arguments");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <typename Number>
Number take(std::string_view& bytes) {
    Number number{};
    const std::string_view taken = take(bytes, sizeof number);
    std::memcpy(&number, taken.data(), taken.size());
    return number;
}

/// Text that was UTF-8 still is after the cut.
std::size_t placeToCut(std::string_view text, std::size_t longest) {
    constexpr std::size_t kMostContinuations = 3;
    const auto continues = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
    std::size_t place = longest;
    while (place > 0 && longest - place < kMostContinuations && continues(place)) {
        --place;
    }
    return place;
}

}  // namespace

RecordEncoder::RecordEncoder(const Firing& firing, std::size_t longestText)
    : firing_(firing), arguments_(allEvents()[static_cast<std::size_t>(firing.event)].arguments) {
    size_ += kHeaderBytes;
    const std::size_t longest = std::min(longestText, kLongestText);
    for (std::size_t index = 0; index < arguments_.size(); ++index) {
        const ArgumentType type = arguments_[index].type;
        if (type == ArgumentType::Integer) {
            size_ += sizeof(std::int64_t);
            continue;
        }
        const std::string_view text =
            type == ArgumentType::Bytes ? firing.bytes(index) : firing.string(index);
        const bool fits = text.size() <= longest;
        isCut_ = isCut_ || !fits;
        lengths_[index] = static_cast<Length>(fits ? text.size() : placeToCut(text, longest));
        size_ += sizeof(Length) + lengths_[index];
    }
}

void RecordEncoder::writeTo(char* place) const {
    put(place, static_cast<Length>(size_));
    put(place, firing_.event);
    put(place, static_cast<std::uint8_t>(isCut_));
    put(place, std::int64_t{firing_.time.count()});
    for (std::size_t index = 0; index < arguments_.size(); ++index) {
        if (arguments_[index].type == ArgumentType::Integer) {
            put(place, firing_.integer(index));
            continue;
        }
        put(place, lengths_[index]);
        place =
            std::copy_n(std::bit_cast<const char*>(firing_.words[index]), lengths_[index], place);
    }
}

void RecordEncoder::assignTo(std::string& bytes) const {
    bytes.resize(size_);
    writeTo(bytes.data());
}

std::optional<Record> takeRecord(std::string_view& bytes) {
    std::optional<Record> record;
    if (bytes.size() < sizeof(Length)) return record;
    std::string_view rest = bytes;
    const std::size_t size = take<Length>(rest);
    if (size < kHeaderBytes || size > kLongestRecord) {
        throw BadRecord("an event has an impossible size");
    }
    if (size > bytes.size()) return record;
    rest = rest.substr(0, size - sizeof(Length));

    const auto event = take<std::uint8_t>(rest);
    if (event >= kEventCount) throw BadRecord("an event is of no known probe");
    record.emplace();
    record->event = Event{event};
    record->isCut = take<std::uint8_t>(rest) != 0;
    record->time = std::chrono::nanoseconds(take<std::int64_t>(rest));
    if (record->time.count() < 0) throw BadRecord("an event has a negative time");
    const std::span<const ArgumentInfo> arguments = record->info().arguments;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (arguments[index].type == ArgumentType::Integer) {
            record->integers[index] = take<std::int64_t>(rest);
        } else {
            const auto length = take<Length>(rest);
            record->texts[index] = take(rest, length);
        }
    }
    if (!rest.empty()) throw BadRecord("an event is longer than its arguments");
    bytes.remove_prefix(size);
    return record;
}

}  // namespace spyglass::probes
