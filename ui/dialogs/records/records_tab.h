#pragma once

#include "core/store/history.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QPushButton;

namespace luofang {

class RecordTable;

/// One tab of the records: a row of controls over a view. It reads the history only while shown.
class RecordsTab : public QWidget {
    Q_OBJECT

public:
    /// None for a tab without a table.
    [[nodiscard]] RecordTable* table() const { return m_table; }

protected:
    RecordsTab(History& history, QWidget* parent);

    /// Sets every text and reads the history.
    virtual void refresh() = 0;
    /// Refreshes now, or when next shown.
    void invalidate();
    void addView(QWidget* view);
    void addTable();
    QBoxLayout* addFooter();

    /// The value. After an error, an empty one, and `emptyText` tells the cause.
    template <class T>
    T valueOf(Result<T> result)
    {
        m_trouble = result ? QString() : result.error().message;
        return result ? std::move(*result) : T{};
    }
    [[nodiscard]] QString emptyText(const QString& usual) const;

    [[nodiscard]] History& history() const { return m_history; }
    [[nodiscard]] QBoxLayout* controls() const { return m_controls; }

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    History& m_history;
    QBoxLayout* m_column;
    QBoxLayout* m_controls;
    RecordTable* m_table = nullptr;
    QString m_trouble;
    bool m_stale = true;
};

/// A drop-down list that is as wide as its entries need.
QComboBox* makeRecordsCombo(const QString& objectName, QWidget* parent);
/// A button that Enter presses only while it has the focus.
QPushButton* makeRecordsButton(const QString& objectName, QWidget* parent);

} // namespace luofang
