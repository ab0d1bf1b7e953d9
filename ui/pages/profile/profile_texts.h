#pragma once

#include "core/profile/profile.h"

#include <QColor>
#include <QCoreApplication>

namespace luofang {

/// What the profile's figures are called, and how they are written.
class ProfileTexts {
    Q_DECLARE_TR_FUNCTIONS(ProfileTexts)

public:
    static QString name(Profile::Measure measure);
    /// A sentence on what it counts.
    static QString meaning(Profile::Measure measure);
    /// Why no game has it.
    static QString lack(Profile::Measure measure);
    /// A dash for none.
    static QString value(Profile::Measure measure, std::optional<double> value);
    /// Such as "▲ 0.08" or "No trend"; empty for none.
    static QString change(Profile::Measure measure, const std::optional<Profile::Trend>& trend);
    static QString habitTrend(const std::optional<Profile::Trend>& trend);
    static QColor colorOf(const std::optional<Profile::Trend>& trend);
};

} // namespace luofang
