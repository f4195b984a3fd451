package dev.stoa.zombie.view;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import java.util.Map;

/** What the menu shows of the three games. */
public final class ModePictures {
    public static final Picture RING = Picture.painted(
            """
                          o     o     o
                   o     /G\\   /Z\\   /B\\    o
                  /G\\    / \\   / \\   / \\   /G\\
                  / \\                      / \\
             o                                    o
            /B\\          ▄▄▄████████▄▄▄          /Z\\
            / \\       ████████████████████       / \\
                         ▀▀▀████████▀▀▀
                  o                           o
                 /Z\\                         /G\\
                 / \\     o      o      o     / \\
                        /G\\    /Z\\    /B\\
                        / \\    / \\    / \\
            """, """
                          i     s     d
                   i     iii   sss   ddd    i
                  iii    i i   s s   d d   iii
                  i i                      i i
             d                                    s
            ddd          ffffffffffffff          sss
            d d       ffffffffffffffffffff       s s
                         ffffffffffffff
                  s                           i
                 sss                         iii
                 s s     i      s      d     i i
                        iii    sss    ddd
                        i i    s s    d d
            """, Map.of('d', Style.DANGER, 'f', Style.FOLIAGE, 'i', Style.INFO, 's', Style.SPECIAL));

    public static final Picture OUTBREAK = Picture.painted(
            """
               ▄█▄                            .-.
             ▄█████▄     ▄█▄                 (  (
             █ █▀█ █   ▄█████▄                `-`
                       █ █▀█ █


                             ██
              o     o__[+]   ██     o     o     o
             /G\\   /G        ██   ==Z   ==Z   ==Z
             / \\   / \\       ██    /|    |\\    /|
            ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
                           ★  ★  ★
            """,
            """
               eee                            www
             eeeeeee     eee                 w  w
             a aaa a   eeeeeee                www
                       a aaa a


                             ee
              i     iiiggg   ee     s     s     s
             iii   ii        ee   sss   sss   sss
             i i   i i       ee    ss    ss    ss
            ffffffffffffffffffffffffffffffffffffffff
                           w  w  w
            """,
            Map.of(
                    'a',
                    Style.SAND,
                    'e',
                    Style.EARTH,
                    'f',
                    Style.FOLIAGE,
                    'g',
                    Style.GAIN,
                    'i',
                    Style.INFO,
                    's',
                    Style.SPECIAL,
                    'w',
                    Style.WARNING));

    public static final Picture FACTIONS = Picture.painted(
            """
                                |███▄
                            o   |▀▀▀▀  o
                           /G\\  |     /G\\
                           / \\        / \\
                        ^              \\
                       /                v
                 |███▄                     |███▄
             o   |▀▀▀▀  o              o   |▀▀▀▀  o
            /B\\  |     /B\\  <-------  /Z\\  |     /Z\\
            / \\        / \\            / \\        / \\
            ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
            """,
            """
                                iiiii
                            i   iiiii  i
                           iii  i     iii
                           i i        i i
                        m              m
                       m                m
                 ddddd                     sssss
             d   ddddd  d              s   sssss  s
            ddd  d     ddd  mmmmmmmm  sss  s     sss
            d d        d d            s s        s s
            fffffffffffffffffffffffffffffffffffffffff
            """,
            Map.of('d', Style.DANGER, 'f', Style.FOLIAGE, 'i', Style.INFO, 'm', Style.MUTED, 's', Style.SPECIAL));

    private ModePictures() {}
}
