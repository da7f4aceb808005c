#include "runtime/inspect/attach/protocol.h"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "probes/events/events.h"

namespace spyglass::attach {
namespace {

struct [[gnu::packed]] Header {
    std::uint32_t textSize;
    Kind kind;
    std::int64_t number;
};

}  // namespace

std::pair<std::string_view, std::string_view> splitAtSpace(std::string_view text) {
    const std::size_t space = text.find(' ');
    if (space == std::string_view::npos) return {text, {}};
    return {text.substr(0, space), text.substr(space + 1)};
}

void appendMessage(std::string& bytes, Kind kind, std::int64_t number, std::string_view text) {
    text = text.substr(0, kLongestText);
    const Header header{static_cast<std::uint32_t>(text.size()), kind, number};
    const auto start = std::bit_cast<std::array<char, sizeof header>>(header);
    const std::size_t size = bytes.size() + start.size() + text.size();
    if (size > bytes.capacity()) bytes.reserve(std::max(size, 2 * bytes.capacity()));
    bytes.append(start.data(), start.size()).append(text);
}

void Inbox::add(std::string_view bytes) {
    bytes_.erase(0, std::exchange(taken_, 0));
    bytes_ += bytes;
}

std::optional<Message> Inbox::take() {
    const std::string_view rest = std::string_view(bytes_).substr(taken_);
    Header header{};
    if (rest.size() < sizeof header) return std::nullopt;
    std::memcpy(&header, rest.data(), sizeof header);
    if (header.kind > Kind::Interrupt || header.textSize > kLongestText) {
        throw AttachError("that is not Spyglass's attach protocol");
    }
    if (rest.size() - sizeof header < header.textSize) return std::nullopt;
    taken_ += sizeof header + header.textSize;
    return Message{header.kind, header.number,
                   std::string(rest.substr(sizeof header, header.textSize))};
}

std::string eventNames() {
    std::string names;
    for (const probes::EventInfo& each : probes::allEvents()) {
        names.append(each.name).push_back(',');
    }
    return names;
}

}  // namespace spyglass::attach
