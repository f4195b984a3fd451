/** JSON, read and written through Gson's streaming classes. */
@NullMarked
package dev.stoa.data.json;

import org.jspecify.annotations.NullMarked;
