// What has been entered, in this shell and in earlier ones.
#pragma once

#include <histedit.h>

#include <filesystem>
#include <memory>
#include <string>

namespace spyglass {

class CommandHistory {
public:
    /// With an empty path, nothing outlives the shell. A device, or a file that holds anything
    /// but a history, is neither read nor written.
    explicit CommandHistory(std::filesystem::path file);

    /// $SPYGLASS_HISTORY, or else ~/.spyglass_history.
    static std::filesystem::path usualFile();

    /// An entry may have several lines. It is saved at once, so that no ending can lose it.
    void add(const std::string& entry);

    [[nodiscard]] History* handle() const { return entries_.get(); }

private:
    using Entries = std::unique_ptr<History, decltype(&history_end)>;

    [[nodiscard]] Entries load() const;
    void save(const std::string& entry) const;

    std::filesystem::path file_;
    Entries entries_;
};

}  // namespace spyglass
