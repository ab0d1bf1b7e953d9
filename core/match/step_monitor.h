#pragma once

#include "match.h"

#include <QObject>

namespace luofang {

/// Tells of the steps of every `GameController`, whichever page owns it.
class StepMonitor : public QObject {
    Q_OBJECT

public:
    static StepMonitor& instance();

signals:
    void stepped(const luofang::Match& match);
};

} // namespace luofang
