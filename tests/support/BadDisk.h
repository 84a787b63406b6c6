#pragma once

#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

// Makes the system itself refuse writes, even for root. Each condition lasts as long as its object.
namespace fangkuai::test {

/// No file can grow past \a room bytes. Writes are cut short as on a full disk, only with another error.
class FullDisk {
public:
    static constexpr const char* cause = "File too large";

    explicit FullDisk(rlim_t room) : handler_(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit before_{};
    void (*handler_)(int);
};

/// Everything under a folder can be read but not changed. Root ignores permissions, so it runs as `nobody` meanwhile.
class ReadOnly {
public:
    static constexpr const char* cause = "Permission denied";

    explicit ReadOnly(QString folder) : folder_(std::move(folder))
    {
        constexpr uid_t nobody = 65534;
        permit(QFile::Permissions());
        if (wasRoot_ && setresuid(nobody, nobody, 0) != 0)
            qFatal("cannot give up root");
    }

    ~ReadOnly()
    {
        if (wasRoot_ && setresuid(0, 0, 0) != 0)
            qFatal("cannot become root again");
        permit(QFile::WriteOwner);
    }

    Q_DISABLE_COPY_MOVE(ReadOnly)

private:
    void permit(QFile::Permissions extra) const
    {
        const auto permissions = extra | QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup
            | QFile::ReadOther | QFile::ExeOther;
        QFile::setPermissions(folder_, permissions);
        for (QDirIterator all(folder_, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             all.hasNext();)
            QFile::setPermissions(all.next(), permissions);
    }

    QString folder_;
    bool wasRoot_ = geteuid() == 0;
};

} // namespace fangkuai::test
#endif
