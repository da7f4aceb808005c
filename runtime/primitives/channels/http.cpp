// What a server does for each byte: parsing a request, and joining the pieces of a response.
//
// A step of the parser answers nil while it needs more bytes, and fails if the message is refused.
// It advances only after allocating its answer, since a primitive runs again if the heap is full.
#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "probes/support/utf8.h"
#include "runtime/io/http_parser.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

struct OwnedParser : Resource {
    std::unique_ptr<HttpParser> parser;
};

/// A handle on a parser that has not been released.
class Parser : public Native<OwnedParser> {
public:
    using Native::Native;

    static bool accepts(Value value) { return Native::accepts(value) && Parser(value)->parser; }

    [[nodiscard]] HttpParser& get() const { return *(*this)->parser; }
};

/// About what a parser holds between messages.
constexpr std::size_t kParserBytes = 1024;

std::optional<Value> makeParser(Heap& heap, Unused /*reader*/, std::int64_t maxHead,
                                std::int64_t maxBody) {
    if (maxHead < 0 || maxBody < 0) return std::nullopt;
    auto owned = std::make_unique<OwnedParser>();
    owned->parser = HttpParser::make(
        {.head = static_cast<std::size_t>(maxHead), .body = static_cast<std::size_t>(maxBody)});
    heap.noteExternal(kParserBytes);
    return makeNative(heap, std::move(owned));
}

std::string_view viewOf(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void feed(Unused /*reader*/, Parser parser, Bytes bytes) {
    parser.get().feed(viewOf(bytes.elements()));
}

bool hasInput(Unused /*reader*/, Parser parser) {
    return parser.get().hasInput();
}

bool isHeadRequest(Unused /*reader*/, Parser parser) {
    return parser.get().isHeadRequest();
}

std::optional<Value> unfinished(HttpProgress progress) {
    return progress == HttpProgress::NeedsMore ? std::optional(Value::nil()) : std::nullopt;
}

/// Answers the fields, the method, the target and three flags.
std::optional<Value> readHead(Heap& heap, Unused /*reader*/, Parser handle) {
    HttpParser& parser = handle.get();
    const HttpProgress progress = parser.readHead();
    if (progress != HttpProgress::Complete) return unfinished(progress);
    const HttpHead& head = parser.head();
    const std::array parts{
        makeString(heap, head.fields).value(), makeString(heap, head.method).value(),
        makeString(heap, head.target).value(), Value::boolean(head.isHttp11),
        Value::boolean(head.keepsAlive),       Value::boolean(head.expectsContinue)};
    return makeArray(heap, parts).value();
}

std::optional<Value> readBody(Heap& heap, Unused /*reader*/, Parser handle) {
    HttpParser& parser = handle.get();
    const HttpProgress progress = parser.readBody();
    if (progress != HttpProgress::Complete) return unfinished(progress);
    const Bytes body = makeByteArray(heap, parser.body());
    parser.startNextMessage();
    return body.value();
}

/// Moves what has come of a body into the heap. Answers nil if that is too little to be worth it.
Value takeBodySoFar(Heap& heap, Unused /*reader*/, Parser handle) {
    constexpr std::size_t kLeastPiece = std::size_t{16} << 10;
    HttpParser& parser = handle.get();
    if (parser.body().size() < kLeastPiece) return Value::nil();
    const Bytes piece = makeByteArray(heap, parser.body());
    parser.forgetBodySoFar();
    return piece.value();
}

/// Answers a status and a reason.
Array refusalOf(Heap& heap, Unused /*reader*/, Parser parser) {
    const HttpRefusal& refusal = parser.get().refusal();
    const Value reason = makeString(heap, refusal.reason).value();
    return makeArray(heap, std::array{Value::integer(refusal.status), reason});
}

/// Frees its buffers at once, instead of at the next major collection.
void release(Unused /*reader*/, Parser handle) {
    handle->parser.reset();
}

bool isSameName(std::string_view one, std::string_view other) {
    const auto lower = [](char each) { return each >= 'A' && each <= 'Z' ? each | 0x20 : each; };
    return std::ranges::equal(one, other, {}, lower, lower);
}

/// Answers the first value of a field in a head's lines, or nil. It leaves the rest to the library.
std::optional<Value> fieldIn(Heap& heap, Unused /*message*/, String lines, String name) {
    if (lines.isWide() || name.isWide()) return std::nullopt;
    for (std::string_view rest = viewOf(lines.narrow()); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.size() <= name.size() || line[name.size()] != ':') continue;
        if (!isSameName(line.substr(0, name.size()), viewOf(name.narrow()))) continue;
        const std::string value(line.substr(name.size() + 1));
        return isAscii(value) ? std::optional(makeString(heap, value).value()) : std::nullopt;
    }
    return Value::nil();
}

void appendUtf8(std::string& bytes, String text) {
    if (!text.isWide() && isAscii(viewOf(text.narrow()))) {
        bytes += viewOf(text.narrow());
    } else {
        bytes += text.utf8();
    }
}

/// Each piece is bytes, a String to go as UTF-8, an Integer to go as digits, or nil for nothing.
std::optional<Bytes> join(Heap& heap, Unused /*sender*/, Array pieces) {
    constexpr std::size_t kUsualSize = 512;
    std::string bytes;
    bytes.reserve(kUsualSize);
    for (const Value piece : pieces.elements()) {
        if (String::accepts(piece)) {
            appendUtf8(bytes, String(piece));
        } else if (Bytes::accepts(piece)) {
            bytes += viewOf(Bytes(piece).elements());
        } else if (piece.isInteger()) {
            bytes += std::to_string(piece.asInteger());
        } else if (!piece.isNil()) {
            return std::nullopt;
        }
        if (bytes.size() > kUsualSize) heap.requireRoom(bytes.size());
    }
    return makeByteArray(heap, bytes);
}

}  // namespace

PrimitiveRows httpPrimitives() {
    static constexpr std::array kRows{
        primitive<makeParser>("httpRequestParser"),
        primitive<feed>("httpFeed"),
        primitive<hasInput>("httpHasInput"),
        primitive<isHeadRequest>("httpIsHeadRequest"),
        primitive<readHead>("httpReadHead"),
        primitive<readBody>("httpReadBody"),
        primitive<refusalOf>("httpRefusal"),
        primitive<release>("httpRelease"),
        primitive<fieldIn>("httpFieldIn"),
        primitive<join>("httpJoin"),
        primitive<takeBodySoFar>("httpTakeBodySoFar"),
    };
    return kRows;
}

}  // namespace spyglass
