#include "probes/reports/pprof/gzip.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "probes/reports/profile/profile_input.h"

namespace spyglass::probes {
namespace {

/// zlib's way to ask for gzip's header and trailer.
constexpr int kGzipWindowBits = MAX_WBITS + 16;
constexpr int kMemoryLevel = 8;
constexpr uInt kChunkBytes = 1 << 16;

using Codec = int (*)(z_stream*, int flush);
using StreamEnd = std::unique_ptr<z_stream, int (*)(z_stream*)>;

/// Takes a chunk at most from `input`, and adds a chunk at most to `output`. Answers zlib's status.
int step(z_stream& stream, Codec codec, std::string_view& input, std::string& output) {
    std::array<char, kChunkBytes> chunk;
    const auto offered = static_cast<uInt>(std::min<std::size_t>(input.size(), kChunkBytes));
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = offered;
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = kChunkBytes;
    const int status = codec(&stream, input.empty() ? Z_FINISH : Z_NO_FLUSH);
    input.remove_prefix(offered - stream.avail_in);
    output.append(chunk.data(), kChunkBytes - stream.avail_out);
    return status;
}

}  // namespace

std::string gzip(std::string_view bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindowBits, kMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const StreamEnd end(&stream, deflateEnd);
    std::string packed;
    while (step(stream, deflate, bytes, packed) == Z_OK) {
    }
    return packed;
}

std::string gunzip(std::string_view bytes, std::size_t mostBytes) {
    z_stream stream{};
    if (inflateInit2(&stream, kGzipWindowBits) != Z_OK) throw std::bad_alloc();
    const StreamEnd end(&stream, inflateEnd);
    std::string unpacked;
    int status = Z_OK;
    while (status == Z_OK) {
        status = step(stream, inflate, bytes, unpacked);
        if (unpacked.size() > mostBytes) {
            throw MalformedProfile(fmt::format("it unpacks to more than {} MB", mostBytes >> 20));
        }
        // A file may be several members, end to end.
        if (status == Z_STREAM_END && isGzip(bytes)) status = inflateReset(&stream);
    }
    if (status == Z_STREAM_END) return unpacked;
    throw MalformedProfile(status == Z_BUF_ERROR ? "its gzip data is cut short"
                                                 : "its gzip data is damaged");
}

}  // namespace spyglass::probes
