/**
 * What a program reaches in place of the JDK's chance, clock, console and exit. graders/languages/java/rewrite.py
 * points its class files here, and takes the list of what is replaced from the names in this package:
 *
 * <ul>
 *   <li>a static method {@code Owner_method} replaces that method of the JDK, with the receiver, if any, first;
 *   <li>a class {@code NewOwner} is created and extended in place of the JDK's, which it extends;
 *   <li>a class {@code OurOwner} replaces a final class of the JDK wherever it is named;
 *   <li>{@code Scanner} does so too, in a program that uses only what it has.
 * </ul>
 */
package graders.standin;
