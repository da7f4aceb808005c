// The formats in which a profile can be written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "probes/reports/profile/profile.h"

namespace spyglass::probes {

enum class ProfileFormat : std::uint8_t { Tally, Collapsed, Pprof, Html };

/// `tally`, `collapsed`, `pprof` or `html`.
std::string_view nameOf(ProfileFormat format);

/// Throws std::invalid_argument, which lists the formats.
ProfileFormat profileFormatNamed(std::string_view name);

/// The format that a file's extension names, or the tally if it names none. There is no answer if
/// it names another kind of file, as `.svg` does.
std::optional<ProfileFormat> profileFormatOfFile(std::string_view path);

/// For a Content-Type header.
std::string_view mediaTypeOf(ProfileFormat format);

/// The whole report. Only pprof is not text.
std::string writeProfile(const Profile& profile, ProfileFormat format);

}  // namespace spyglass::probes
