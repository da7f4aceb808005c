#include "runtime/cli/shell/keyboard.h"

#include <poll.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <string_view>

namespace spyglass {
namespace {

constexpr std::string_view kPasteStart = "\x1b[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kDelete = 0x7F;
constexpr char kEndOfInput = '\x04';

/// How many milliseconds to wait for the next piece of a long paste: when the terminal has marked
/// the paste, and when it is known only by coming faster than anyone types.
constexpr int kMarkedPastePause = 1000;
constexpr int kUnmarkedPastePause = 20;
constexpr std::size_t kLongestKey = 8;

/// Whether the character is text, and not a command to the editor.
bool isText(char32_t character) {
    if (character == '\t' || character == '\n' || character == '\r') return true;
    return character >= ' ' && character != kDelete;
}

bool mayGrowIntoMark(std::string_view bytes) {
    return kPasteStart.starts_with(bytes) || kPasteEnd.starts_with(bytes);
}

bool mayGrowIntoCharacter(std::string_view bytes) {
    const auto leadingOnes = [](char byte) {
        return static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(byte)));
    };
    const std::size_t length = leadingOnes(bytes.front());
    return length > bytes.size() && length <= 4 &&
           std::ranges::all_of(bytes.substr(1), [&](char byte) { return leadingOnes(byte) == 1; });
}

}  // namespace

void KeyDecoder::decode(std::string& bytes, std::deque<Key>& keys) {
    std::string_view rest = bytes;
    while (!rest.empty()) {
        if (rest.starts_with(kPasteStart) || rest.starts_with(kPasteEnd)) {
            isInsidePaste_ = rest.starts_with(kPasteStart);
            rest.remove_prefix(kPasteStart.size());
            continue;
        }
        if (mayGrowIntoMark(rest) || mayGrowIntoCharacter(rest)) break;
        std::int32_t codePoint = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(rest.data()),
                                             std::ssize(rest), &codePoint);
        add(length > 0 ? static_cast<char32_t>(codePoint) : kReplacement, keys);
        rest.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    bytes.erase(0, bytes.size() - rest.size());
}

void KeyDecoder::add(char32_t character, std::deque<Key>& keys) {
    const bool endsCrLf = previous_ == '\r' && character == '\n';
    previous_ = character;
    if (endsCrLf || (isInsidePaste_ && !isText(character))) return;
    keys.push_back({character == '\r' ? U'\n' : character, isInsidePaste_});
}

void Keyboard::drain() {
    readAvailable();

    // Nobody types past the end of a line in an instant. So that was pasted, and its tabs are text.
    const auto lineEnd = std::ranges::find(keys_, U'\n', &Key::character);
    if (std::distance(lineEnd, keys_.end()) < 2) return;
    for (Key& key : keys_) {
        key.isPasted = key.isPasted || key.character == '\t';
    }
}

void Keyboard::readAvailable() {
    std::array<char, 4096> buffer{};
    pollfd terminal{.fd = descriptor_, .events = POLLIN};
    int pause = 0;
    while (!isClosed_ && poll(&terminal, 1, pause) > 0) {
        const ssize_t count = read(descriptor_, buffer.data(), buffer.size());
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
        isClosed_ = count < 0 || (count == 0 && (terminal.revents & POLLHUP) != 0);
        if (isClosed_) return;

        // While code runs the terminal is in its line mode, where Ctrl-D is a read of nothing.
        if (count == 0) bytes_ += kEndOfInput;
        bytes_.append(buffer.data(), static_cast<std::size_t>(count));
        pause = bytes_.size() > kLongestKey ? kUnmarkedPastePause : 0;
        decoder_.decode(bytes_, keys_);
        if (decoder_.isInsidePaste()) pause = kMarkedPastePause;
    }
}

std::optional<Key> Keyboard::next() {
    if (keys_.empty()) return std::nullopt;
    const Key key = keys_.front();
    keys_.pop_front();
    return key;
}

bool Keyboard::hasMoreText() const {
    return !keys_.empty() && isText(keys_.front().character);
}

}  // namespace spyglass
