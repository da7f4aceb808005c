#include "runtime/io/channel.h"

#include "probes/support/signal_mask.h"

namespace spyglass::io {
namespace {

class CopiedBytes final : public Channel::Source {
public:
    explicit CopiedBytes(std::string_view bytes) : bytes_(bytes) {}

    std::string_view peek() override { return std::string_view(bytes_).substr(sent_); }
    void skip(std::size_t count) override { sent_ += count; }

private:
    std::string bytes_;
    std::size_t sent_ = 0;
};

}  // namespace

Channel::Channel(Reactor& reactor, Descriptor descriptor)
    : reactor_(reactor),
      descriptor_(std::move(descriptor)),
      readers_(reactor.scheduler()),
      writers_(reactor.scheduler()) {}

/// It polls first, because a named pipe that has had no writer yet reads as if it had ended.
ssize_t Channel::read(std::span<char> room) {
    if (!isOpen()) return -EBADF;
    if (!isReady(number(), POLLIN)) return -EAGAIN;
    return countOrError(::read(number(), room.data(), room.size()));
}

int Channel::write(std::string_view bytes) {
    if (const int status = refusalToWrite(); status != 0) return status;
    bytes.remove_prefix(writeWhatFits(bytes));
    if (writeError_ != 0 || bytes.empty()) return writeError_;
    watchOutput();
    unsent_ = std::make_unique<CopiedBytes>(bytes);
    return 0;
}

int Channel::write(std::unique_ptr<Source> source) {
    if (const int status = refusalToWrite(); status != 0) return status;
    source->skip(writeWhatFits(source->peek()));
    if (writeError_ != 0 || source->peek().empty()) return writeError_;
    watchOutput();
    unsent_ = std::move(source);
    return 0;
}

int Channel::refusalToWrite() const {
    return isOpen() && isOutputEnded_ ? -ESHUTDOWN : writeStatus();
}

int Channel::writeStatus() const {
    if (!isOpen()) return -EBADF;
    return unsent_ == nullptr ? writeError_ : -EAGAIN;
}

void Channel::endOutput() {
    if (isOpen() && !std::exchange(isOutputEnded_, true) && unsent_ == nullptr) sendEnd();
}

void Channel::awaitInput(std::optional<Instant> deadline) {
    watchInput();
    readers_.addCurrent({"read", number()}, deadline);
}

void Channel::awaitOutput(std::optional<Instant> deadline) {
    watchOutput();
    writers_.addCurrent({"write", number()}, deadline);
}

Descriptor Channel::close() {
    unsent_.reset();
    readers_.wakeAll();
    writers_.wakeAll();
    return takeDescriptor();
}

Descriptor Channel::takeDescriptor() {
    watch_.reset();
    return std::move(descriptor_);
}

Watch& Channel::watch() {
    if (watch_ == nullptr) watch_ = reactor_.watch(descriptor_);
    return *watch_;
}

void Channel::watchInput() {
    if (!isWatchingInput_) askForInput();
    isWatchingInput_ = true;
}

void Channel::askForInput() {
    watch().whenReadable([this] { noteInput(); });
}

void Channel::noteInput() {
    isWatchingInput_ = false;
    readers_.wakeAll();
}

/// A pipe has no MSG_NOSIGNAL, and a program that embeds the VM may not ignore SIGPIPE.
ssize_t Channel::writeSome(std::string_view bytes) {
    sigset_t brokenPipe = noSignals();
    sigaddset(&brokenPipe, SIGPIPE);
    const SignalMask mask(brokenPipe);
    const ssize_t count = countOrError(::write(number(), bytes.data(), bytes.size()));
    if (count != std::ssize(bytes)) {
        const timespec noWait{};
        sigtimedwait(&brokenPipe, nullptr, &noWait);
    }
    return count;
}

std::size_t Channel::writeWhatFits(std::string_view bytes) {
    const ssize_t count = bytes.empty() ? 0 : writeSome(bytes);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (count != -EAGAIN) writeError_ = static_cast<int>(count);
    return 0;
}

void Channel::watchOutput() {
    if (!isWatchingOutput_) watch().whenWritable([this] { noteRoom(); });
    isWatchingOutput_ = true;
}

void Channel::noteRoom() {
    watch().inTurn([this] { writeNextPiece(); });
}

/// While the system takes all that it is given, there is no need to ask it for room.
void Channel::writeNextPiece() {
    if (unsent_ != nullptr) {
        const std::string_view piece = unsent_->peek();
        const std::size_t count = writeWhatFits(piece);
        unsent_->skip(count);
        if (writeError_ == 0 && count < piece.size()) {
            isWatchingOutput_ = false;
            return watchOutput();
        }
        if (writeError_ == 0 && !unsent_->peek().empty()) return noteRoom();
    }
    isWatchingOutput_ = false;
    unsent_.reset();
    writers_.wakeAll();
    if (isOutputEnded_) sendEnd();
}

}  // namespace spyglass::io
