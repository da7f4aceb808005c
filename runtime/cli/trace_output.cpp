#include "runtime/cli/trace_output.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <stdexcept>

#include "probes/support/whole_file.h"
#include "runtime/cli/output_place.h"

namespace spyglass {
namespace {

constexpr std::size_t kMostAsideInMemory = std::size_t{1} << 20;

void copyAll(int file, int descriptor) {
    std::string buffer(kMostAsideInMemory, '\0');
    for (off_t place = 0;;) {
        const ssize_t count = pread(file, buffer.data(), buffer.size(), place);
        if (count < 0) io::refuse();
        if (count == 0) return;
        io::writeAll(descriptor, {buffer.data(), static_cast<std::size_t>(count)});
        place += count;
    }
}

io::Descriptor makeNamelessFile() {
    std::string path = std::filesystem::temp_directory_path() / "spyglass-trace-XXXXXX";
    io::Descriptor file(mkostemp(path.data(), O_CLOEXEC));
    unlink(path.c_str());
    return file;
}

}  // namespace

TraceOutput::TraceOutput(const std::string& path) {
    const std::optional<int> stream = standardStreamAt(path);
    if (stream != STDOUT_FILENO) name_ = path;
    attempt(name_, [&] {
        descriptor_ = stream ? *stream : file_.emplace(path, io::NewFile::Private).descriptor();
        if ((fcntl(descriptor_, F_GETFL) & O_ACCMODE) == O_RDONLY) io::refuse(EBADF);
    });
    if (!failure_.empty()) throw std::runtime_error(failure_);
}

bool TraceOutput::write(std::string_view lines) {
    const std::lock_guard lock(mutex_);
    if (isHeldBack_ || isInMidLine_) {
        attempt("a temporary file", [&] { setAside(lines); });
    } else {
        attempt(name_, [&] { io::writeAll(descriptor_, lines); });
    }
    return failure_.empty();
}

void TraceOutput::finish() {
    const std::lock_guard lock(mutex_);
    if (aside_.empty() && !overflow_.isOpen()) return;
    if (isInMidLine_) attempt(name_, [&] { io::writeAll(descriptor_, "\n"); });
    catchUp();
}

void TraceOutput::save() {
    if (file_) attempt(name_, [&] { file_->commit(); });
}

void TraceOutput::afterOutput(std::string_view bytes) {
    const std::lock_guard lock(mutex_, std::adopt_lock);
    isInMidLine_ = !bytes.ends_with('\n');
    if (!isInMidLine_ && !isHeldBack_) catchUp();
}

template <typename Action>
void TraceOutput::attempt(std::string_view place, const Action& action) {
    if (!failure_.empty()) return;
    try {
        action();
    } catch (const std::system_error& error) {
        failure_ = fmt::format("cannot write the trace to {}: {}", place, error.code().message());
    }
}

void TraceOutput::setAside(std::string_view lines) {
    aside_ += lines;
    if (aside_.size() < kMostAsideInMemory) return;
    if (!overflow_.isOpen()) overflow_ = makeNamelessFile();
    io::writeAll(overflow_.number(), aside_);
    aside_.clear();
}

void TraceOutput::catchUp() {
    attempt(name_, [&] {
        if (overflow_.isOpen()) copyAll(overflow_.number(), descriptor_);
        io::writeAll(descriptor_, aside_);
    });
    overflow_ = {};
    aside_.clear();
}

}  // namespace spyglass
