/** {@code stoa simulate}: from its flags to a plan, and from tallies to tables, files and charts. */
@NullMarked
package dev.stoa.app.lab;

import org.jspecify.annotations.NullMarked;
