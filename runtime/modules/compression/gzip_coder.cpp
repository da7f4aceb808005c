// zlib's gzip, a bounded step at a time. zlib is linked in anyway, for profiles.
#define ZLIB_CONST
#include <zlib.h>

#include <array>

#include "runtime/modules/module.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace modules {
namespace {

class Coder : public Resource {
public:
    explicit Coder(bool packs) : packs_(packs) {
        constexpr int kGzipWindow = MAX_WBITS + 16;
        constexpr int kMemoryLevel = 8;
        const int status = packs ? deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                                kGzipWindow, kMemoryLevel, Z_DEFAULT_STRATEGY)
                                 : inflateInit2(&stream, kGzipWindow);
        if (status != Z_OK) throw std::bad_alloc();
    }
    Coder(const Coder&) = delete;
    Coder& operator=(const Coder&) = delete;
    ~Coder() override { packs_ ? deflateEnd(&stream) : inflateEnd(&stream); }

    [[nodiscard]] std::size_t heldBytes() const override {
        return std::size_t{packs_ ? 270U : 44U} << 10;
    }
    [[nodiscard]] bool packs() const { return packs_; }

    z_stream stream{};

private:
    bool packs_;
};

Value makeCoder(Heap& heap, Unused /*self*/, bool packs) {
    auto coder = std::make_unique<Coder>(packs);
    heap.noteExternal(coder->heldBytes());
    return makeNative(heap, std::move(coder));
}

/// Takes some of the input after `offset`. Answers the output, how much it took, whether a member
/// has ended, and whether it has more to give for the same input. `flush` is zlib's, for after all
/// of it.
std::optional<Value> step(Vm& vm, Unused /*self*/, Native<Coder> coder, Bytes input,
                          std::int64_t offset, std::int64_t flush) {
    constexpr std::size_t kMostInput = std::size_t{8} << 10;
    if (offset < 0 || std::cmp_greater(offset, input.size()) || flush < Z_NO_FLUSH ||
        flush > Z_FINISH)
        return std::nullopt;
    const auto rest = input.elements().subspan(static_cast<std::size_t>(offset));
    const std::size_t offered = std::min(rest.size(), kMostInput);
    std::array<char, std::size_t{48} << 10> room;
    z_stream& stream = coder->stream;
    stream.next_in = rest.data();
    stream.avail_in = static_cast<uInt>(offered);
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = room.size();
    const int status =
        coder->packs()
            ? deflate(&stream, offered == rest.size() ? static_cast<int>(flush) : Z_NO_FLUSH)
            : inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        return answerBySignalling(vm, ModuleError::Kind::Compression,
                                  std::string("This is not sound gzip data: ") +
                                      (stream.msg == nullptr ? zError(status) : stream.msg));
    }
    const std::array parts{
        makeByteArray(vm.heap, {room.data(), room.size() - stream.avail_out}).value(),
        Value::integer(static_cast<std::int64_t>(offered - stream.avail_in)),
        Value::boolean(status == Z_STREAM_END),
        Value::boolean(stream.avail_out == 0 && status != Z_STREAM_END)};
    if (status == Z_STREAM_END && !coder->packs()) inflateReset(&stream);
    return makeArray(vm.heap, parts).value();
}

}  // namespace
}  // namespace modules

PrimitiveRows compressionPrimitives() {
    static constexpr std::array kRows{primitive<modules::makeCoder>("gzipCoder"),
                                      primitive<modules::step>("gzipStep")};
    return kRows;
}

}  // namespace spyglass
