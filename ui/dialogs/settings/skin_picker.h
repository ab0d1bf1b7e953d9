#pragma once

#include <QWidget>

namespace luofang {

class SettingsStore;

/// Chooses the folder of a skin, or goes back to none.
class SkinPicker : public QWidget {
    Q_OBJECT

public:
    explicit SkinPicker(SettingsStore& settings);
};

} // namespace luofang
