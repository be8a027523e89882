#!/usr/bin/env bash
# deb.sh FOLDER VERSION OUTPUT: makes a Debian package of what is installed under FOLDER/root.
set -euo pipefail
umask 022
folder=$1 version=$2 output=$3
maintainer="$DEBFULLNAME <$DEBEMAIL>"
[[ $maintainer != *$'\n'* ]] || { echo 'the maintainer must be one line' >&2; exit 2; }

cd "$folder"
docs=root/usr/share/doc/wordpipe
gzip -9n root/usr/share/man/man?/*

# Debian keeps one copy of each common licence.
{
    sed '/^ *Apache License$/,$d' $docs/LICENSE
    echo 'On Debian, the Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0.'
    for notice in "$docs"/notices/*; do
        printf '\n======== %s\n\n' "$(basename "$notice" .txt)"
        cat "$notice"
    done
} > $docs/copyright
rm $docs/LICENSE

gzip -9n > $docs/changelog.gz << END
wordpipe ($version) unstable; urgency=medium

  * Package wordpipe $version.

 -- $maintainer  $(date -uR -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

# dpkg-shlibdeps runs only beside a source package's control file.
mkdir debian root/DEBIAN
touch debian/control
depends=$(dpkg-shlibdeps -O root/usr/bin/*)
(cd root && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum) > root/DEBIAN/md5sums
cat > root/DEBIAN/control << END
Package: wordpipe
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: text
Priority: optional
Installed-Size: $(du -sk root/usr | cut -f1)
Depends: ${depends#*=}
Description: Unix filters for word puzzles
 Small programs that find anagrams, rhymes, keyboard slips, letter edits,
 patterns and meanings, play word games, and chain with sort, grep and uniq.
 Words, names, pronunciations and meanings are built in.
END
dpkg-deb --root-owner-group --build root "$output"
